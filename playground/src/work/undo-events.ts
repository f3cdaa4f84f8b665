// The keys that undo and redo, and where one step of the history ends and the next begins.

import { endStep, redo, undo } from "./history.ts";

/** Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y, with ⌘ too. */
export function shortcutOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): typeof undo | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // A keyboard for another script has no Z, and uses the key in its place.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  if (letter === "Z") return shiftKey ? redo : undo;
  return letter === "Y" && !metaKey ? redo : undefined;
}

/** A run of keys that type, or of keys that delete, is one step. */
function runOf({ key, ctrlKey, metaKey }: KeyboardEvent): "typing" | "deleting" | undefined {
  if (key === "Backspace" || key === "Delete") return "deleting";
  const isCharacter = key.length === 1 || ["Dead", "Process", "Unidentified"].includes(key);
  return isCharacter && !ctrlKey && !metaKey ? "typing" : undefined;
}

function isInput(target: EventTarget | null, type: string): boolean {
  return target instanceof HTMLInputElement && target.type === type;
}

export function listenForUndo(): void {
  for (const name of ["pointerdown", "click", "change", "drop"]) addEventListener(name, endStep, true);
  // A box saves as it loses the focus. A slider gains it only after its drag has begun.
  addEventListener("focusin", ({ target }) => isInput(target, "range") || endStep(), true);
  let run: ReturnType<typeof runOf>;
  const endRun = (event: KeyboardEvent): void => {
    if (event.repeat || event.key === "Shift") return;
    if (runOf(event) === undefined || runOf(event) !== run) endStep();
    run = runOf(event);
  };
  addEventListener("keydown", endRun, true);

  const take = (event: Event, action: typeof undo | undefined): void => {
    // A search is no part of the work, so its box keeps the browser's own undo.
    if (!action || event.defaultPrevented || isInput(event.target, "search")) return;
    event.preventDefault();
    action();
  };
  addEventListener("keydown", (event) => take(event, shortcutOf(event)));
  // The browser's own Edit menu.
  const commands: Partial<Record<string, typeof undo>> = { historyUndo: undo, historyRedo: redo };
  addEventListener("beforeinput", (event) => take(event, commands[event.inputType]));
}
