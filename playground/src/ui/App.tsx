import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";

import { Gallery } from "../explore/Gallery.tsx";
import { Mission } from "../explore/Mission.tsx";
import { Survey } from "../explore/Survey.tsx";
import { MapPanel, MapTools } from "../map/MapPanel.tsx";
import { RecipePanel } from "../recipe/RecipePanel.tsx";
import { isBusy, notice, view, type Library } from "../state.ts";
import { Header } from "./Header.tsx";
import { IconButton } from "./Icon.tsx";
import { TabPanel, Tabs } from "./Tabs.tsx";

const NOTICE_MS = 4000;

function Notice(): JSX.Element {
  const dismiss = (): void => {
    notice.value = undefined;
  };
  useSignalEffect(() => {
    const timer = notice.value?.isError === false ? setTimeout(dismiss, NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  });
  return (
    <div role="status" aria-label="Notice">
      {notice.value && (
        <div class={notice.value.isError ? "notice card error" : "notice card"}>
          <span>{notice.value.text}</span>
          <IconButton icon="close" label="Dismiss" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}

function Views({ library }: { library: Library }): JSX.Element {
  return (
    <main aria-busy={isBusy}>
      <div class="bar">
        <Tabs label="View" names={["Map", "Mission", "Gallery", "Survey"]} chosen={view} />
        {view.value === "Map" && <MapTools />}
      </div>
      <TabPanel name="Map" chosen={view.value}>
        <MapPanel atlas={library.atlas} />
      </TabPanel>
      <TabPanel name="Mission" chosen={view.value}>
        {view.value === "Mission" && <Mission />}
      </TabPanel>
      <TabPanel name="Gallery" chosen={view.value}>
        <Gallery />
      </TabPanel>
      <TabPanel name="Survey" chosen={view.value}>
        <Survey />
      </TabPanel>
    </main>
  );
}

export function App({ library }: { library: Library }): JSX.Element {
  return (
    <>
      <Header library={library} />
      <Views library={library} />
      <RecipePanel library={library} />
      <Notice />
    </>
  );
}
