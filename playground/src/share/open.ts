import { toFault } from "../engine/fault.ts";
import { runAlone } from "../engine/thread.ts";
import { tell, view, warn } from "../state.ts";
import { begin } from "../work/history.ts";

const MOST_BYTES = 256 * 2 ** 20;

/** Opens a recipe or a saved dungeon. Any other file changes nothing. */
export function openFile(file: File | undefined): void {
  if (!file) return;
  const refuse = (thrown: unknown): void => warn(`${file.name} could not be opened: ${toFault(thrown).message}`);
  if (file.size > MOST_BYTES) return refuse(`it is larger than the limit of ${MOST_BYTES / 2 ** 20} MiB`);
  runAlone(async (api) => {
    const source = await api.open(file);
    begin(file.name, source);
    view.value = "Map";
    tell(`Opened ${file.name}.${source.saved === undefined ? "" : " Any change makes a new level from its recipe."}`);
  }).catch(refuse);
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
