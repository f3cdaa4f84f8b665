import { render } from "preact";

import { followLinks } from "./share/link.ts";
import { openDroppedFiles } from "./share/open.ts";
import { mapEngine } from "./state.ts";
import { App } from "./ui/App.tsx";

const root = document.getElementById("app") ?? document.body;

mapEngine.submit({
  async run(api) {
    const library = await api.library();
    followLinks(library.presets);
    openDroppedFiles();
    render(<App library={library} />, root);
  },
  fail: ({ message }) => render(<p role="alert">The playground could not start: {message}</p>, root),
});
