import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { jumps, undo } from "../work/history.ts";
import { shortcutOf } from "../work/undo-events.ts";

/** A box is saved when typing has stopped for this long, so that the 1 of 18 makes no level. */
const PAUSE_MS = 900;

interface TextBoxProps {
  id: string;
  /** The recipe's value, as text. */
  shown: string;
  /** Puts what was typed into the recipe, or throws an Error that says why it cannot. */
  save: (text: string) => void;
  /** Whether a pause is enough to save this, or it waits for Enter or for the box to be left. */
  canSaveEarly?: (text: string) => boolean;
  /** What Up and Down make of the text. */
  stepped?: (text: string, by: number) => string;
  /** With rows, Enter starts a new line. */
  rows?: number;
  placeholder: string;
  inputMode?: "decimal";
}

interface Draft {
  text: string;
  isSaved: boolean;
  problem?: string;
}

/** A box whose text either gets into the recipe, or stays in the box with the reason why not. */
export function TextBox(props: TextBoxProps): JSX.Element {
  const { id, shown, stepped, rows, placeholder, inputMode } = props;
  const draft = useSignal<Draft | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);

  const drop = (): void => {
    clearTimeout(timer.current);
    draft.value = undefined;
  };
  const save = (): void => {
    clearTimeout(timer.current);
    if (!draft.value || draft.value.isSaved) return;
    const { text } = draft.value;
    try {
      latest.current.save(text);
      draft.value = { text, isSaved: true };
    } catch (error) {
      draft.value = { text, isSaved: false, problem: (error as Error).message };
    }
  };
  const finish = (): void => {
    save();
    if (draft.value?.isSaved) drop();
  };
  const type = (text: string): void => {
    clearTimeout(timer.current);
    draft.value = { text, isSaved: false };
    if (text.trim() && props.canSaveEarly?.(text) !== false) timer.current = setTimeout(save, PAUSE_MS);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (draft.value?.isSaved === false && (event.key === "Escape" || shortcutOf(event) === undo)) {
      drop();
    } else if (stepped && by) {
      type(stepped(draft.value?.text ?? shown, by));
      finish();
    } else if (event.key === "Enter" && !rows && !event.isComposing) {
      finish();
    } else return;
    event.preventDefault();
  };

  useLayoutEffect(() => drop, [jumps.value]);
  useLayoutEffect(() => {
    if (document.activeElement?.id !== id) drop();
  }, [shown]);

  const problem = draft.value?.problem;
  const box = {
    ...{ id, placeholder, onKeyDown, onBlur: finish, spellcheck: false },
    value: draft.value?.text ?? shown,
    "aria-label": id,
    "aria-invalid": problem !== undefined,
    "aria-describedby": problem && `${id}-problem`,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => type(currentTarget.value),
  };
  return (
    <>
      {rows ? (
        <textarea rows={rows} wrap="off" {...box} />
      ) : (
        <input inputMode={inputMode} autocomplete="off" {...box} />
      )}
      {problem && (
        <p id={`${id}-problem`} class="problem" role="status">
          Not saved. {problem}
        </p>
      )}
    </>
  );
}
