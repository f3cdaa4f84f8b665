import { Engine } from "../engine/engine.ts";
import { change, tell, view, warn } from "../state.ts";

const MOST_BYTES = 256 * 2 ** 20;

export const fileEngine = new Engine();

/** Opens a recipe or a saved dungeon. A file that cannot be read changes nothing. */
export function openFile(file: File | undefined): void {
  if (!file) return;
  fileEngine.submit({
    async run(api) {
      if (file.size > MOST_BYTES) throw new Error(`it is larger than the limit of ${MOST_BYTES / 2 ** 20} MiB`);
      const contents = await file.text();
      if (contents.includes("\0")) throw new Error("it is not UTF-8 text; open a .toml recipe or a .json dungeon");
      change(await api.open(contents.replaceAll(/\r\n?/g, "\n")));
      view.value = "Map";
      tell(`Opened ${file.name}.`);
    },
    fail: ({ message }) => warn(`${file.name} could not be opened: ${message}`),
  });
}

export function openDroppedFiles(): void {
  const onDrop = (event: DragEvent): void => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    openFile(event.dataTransfer.files[0]);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  // Before the editor, which would paste the file in.
  addEventListener("drop", onDrop, { capture: true });
}
