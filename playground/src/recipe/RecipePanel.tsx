import { useSignal } from "@preact/signals";
import type { Preset } from "delvegen";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { presetOf } from "../share/link.ts";
import type { Library } from "../state.ts";
import { TabPanel, Tabs } from "../ui/Tabs.tsx";
import { begin, work } from "../work/history.ts";
import { HistoryTools } from "../work/HistoryTools.tsx";
import { Editor } from "./Editor.tsx";
import { Form } from "./Form.tsx";
import { Warnings } from "./Warnings.tsx";

function Presets({ presets }: { presets: Preset[] }): JSX.Element {
  const { saved } = work.value;
  const chosen = presetOf(work.value, presets);
  // On a phone the row scrolls.
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    row.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  const own = saved === undefined ? "Your own recipe." : "A saved dungeon. Any change makes a new one from its recipe.";
  return (
    <div class="presets">
      <div ref={row} class="chips" role="group" aria-label="Presets">
        {presets.map((preset) => (
          <button
            key={preset.name}
            title={preset.summary}
            aria-pressed={preset === chosen}
            onClick={() => begin(preset.name, { text: preset.toml })}
          >
            {preset.name}
          </button>
        ))}
      </div>
      <p>{chosen?.summary ?? own}</p>
    </div>
  );
}

export function RecipePanel({ library }: { library: Library }): JSX.Element {
  const tab = useSignal<"Form" | "TOML">("Form");
  return (
    <aside aria-label="Recipe">
      <div class="bar">
        <h2>Recipe</h2>
        <HistoryTools />
        <Tabs label="Edit as" names={["Form", "TOML"]} chosen={tab} />
      </div>
      <Presets presets={library.presets} />
      <TabPanel name="Form" chosen={tab.value}>
        <Form schema={library.schema} />
      </TabPanel>
      <TabPanel name="TOML" chosen={tab.value}>
        <Editor />
      </TabPanel>
      <Warnings />
    </aside>
  );
}
