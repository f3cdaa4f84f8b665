import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import { canonical, keyOf, plain } from "./document.ts";
import { Row } from "./Row.tsx";
import type { Schema } from "./schema.ts";
import type { Slot } from "./slot.ts";

/** How a value is written in a text box. */
interface Notation {
  hint: string;
  rows?: number;
  show(value: unknown): string;
  read(text: string): unknown;
}

const showNames = (value: unknown): string => [value].flat().map(String).join(", ");
const readNames = (text: string): string[] => text.split(",").flatMap((name) => name.trim() || []);

function notationOf(schema: Schema, key: unknown): Notation {
  if (schema.type === "string") return { hint: "", rows: key === "map" ? 7 : undefined, show: String, read: String };
  if (schema.items?.type === "string") return { hint: "names, with commas", show: showNames, read: readNames };
  if (schema.items?.items?.type === "string") {
    return {
      hint: "two names on each line",
      rows: 7,
      show: (value) => [value].flat().map(showNames).join("\n"),
      read: (text) => text.split("\n").flatMap((line) => (line.trim() ? [readNames(line)] : [])),
    };
  }
  return { hint: '{ "key": "value" }', show: canonical, read: (text) => JSON.parse(text) as unknown };
}

/** A name, a list of names, or any other value as JSON. */
export function Words({ slot }: { slot: Slot }): JSX.Element {
  const draft = useSignal<string | undefined>(undefined);
  const notation = notationOf(slot.schema, slot.path.at(-1));
  const id = keyOf(slot.path);
  const onInput = ({ currentTarget: box }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }): void => {
    draft.value = box.value;
    try {
      slot.set(box.value.trim() === "" ? undefined : notation.read(box.value));
      box.setCustomValidity("");
    } catch {
      box.setCustomValidity("This is not JSON yet.");
    }
  };
  const box = {
    id,
    "aria-label": id,
    placeholder: notation.hint,
    spellcheck: false,
    value: draft.value ?? (slot.value === undefined ? "" : notation.show(slot.value)),
    onInput,
    onBlur: ({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) => {
      if (currentTarget.validity.valid) draft.value = undefined;
    },
  };
  return (
    <Row slot={slot}>{notation.rows ? <textarea rows={notation.rows} wrap="off" {...box} /> : <input {...box} />}</Row>
  );
}

export function Choice({ slot }: { slot: Slot }): JSX.Element {
  const id = keyOf(slot.path);
  const value = plain(slot.value ?? slot.fallback);
  return (
    <Row slot={slot}>
      <select {...{ id, value }} aria-label={id} onChange={(event) => slot.set(event.currentTarget.value)}>
        {slot.schema.oneOf?.map((option) => (
          <option key={option.const} value={option.const} title={option.description}>
            {option.const?.replaceAll("_", " ")}
          </option>
        ))}
      </select>
    </Row>
  );
}

export function Switch({ slot }: { slot: Slot }): JSX.Element {
  const id = keyOf(slot.path);
  const checked = (slot.value ?? slot.fallback) === true;
  return (
    <Row slot={slot}>
      <input type="checkbox" {...{ id, checked }} aria-label={id} onChange={() => slot.set(!checked)} />
    </Row>
  );
}
