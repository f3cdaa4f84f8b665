import { effect } from "@preact/signals";
import { render } from "preact";

import { openDroppedFiles } from "./share/open.ts";
import { makeLevel, mapEngine } from "./state.ts";
import { App } from "./ui/App.tsx";
import { followAddress } from "./work/navigation.ts";
import { listenForUndo } from "./work/undo-events.ts";

const root = document.getElementById("app") ?? document.body;
const loading = document.getElementById("loading");

mapEngine.submit({
  async run(api) {
    const library = await api.library();
    followAddress(library.presets);
    listenForUndo();
    openDroppedFiles();
    effect(makeLevel);
    render(<App library={library} />, root);
    loading?.remove();
  },
  fail: ({ message }) => loading?.replaceChildren(`The playground could not start: ${message}. Reload to try again.`),
});
