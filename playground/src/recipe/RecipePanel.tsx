import { useSignal } from "@preact/signals";
import type { Preset } from "delvegen";
import type { JSX } from "preact";

import { change, source, type Library } from "../state.ts";
import { TabPanel, Tabs } from "../ui/Tabs.tsx";
import { Editor } from "./Editor.tsx";
import { Form } from "./Form.tsx";

function Presets({ presets }: { presets: Preset[] }): JSX.Element {
  const { text, saved } = source.value;
  const chosen = presets.find(({ toml }) => toml === text);
  const own = saved === undefined ? "Your own recipe." : "A saved dungeon. Any change makes a new one from its recipe.";
  return (
    <div class="presets">
      <div class="chips" role="group" aria-label="Presets">
        {presets.map((preset) => (
          <button
            key={preset.name}
            title={preset.summary}
            aria-pressed={preset === chosen}
            onClick={() => change({ text: preset.toml })}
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
        <Tabs label="Edit as" names={["Form", "TOML"]} chosen={tab} />
      </div>
      <Presets presets={library.presets} />
      <TabPanel name="Form" chosen={tab.value}>
        <Form schema={library.schema} />
      </TabPanel>
      <TabPanel name="TOML" chosen={tab.value}>
        <Editor />
      </TabPanel>
    </aside>
  );
}
