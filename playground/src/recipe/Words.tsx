import type { JSX } from "preact";

import { readNames, readPairs, readTable, showNames, showPairs, showTable } from "./notation.ts";
import { Row } from "./Row.tsx";
import type { Schema } from "./schema.ts";
import type { Slot } from "./slot.ts";
import { TextBox } from "./TextBox.tsx";
import { keyOf, plain } from "./values.ts";

/** How a value is written in a text box. */
interface Notation {
  /** Shows in the empty box. */
  example: string;
  /** Shows under the box. */
  hint?: string;
  rows?: number;
  show(value: unknown): string;
  read(text: string): unknown;
}

const TABLE_EXAMPLES: Partial<Record<string, string>> = { legend: "B = boss", weights: "hub = 2", needs: "a = spent" };

function notationOf(schema: Schema, key: unknown): Notation {
  if (key === "theme" || key === "cavern_theme") return { example: "keep, cave or crypt", show: String, read: String };
  if (schema.type === "string") return { example: "", rows: key === "map" ? 7 : undefined, show: String, read: String };
  if (schema.items?.type === "string") return { example: "names, with commas", show: showNames, read: readNames };
  if (schema.items?.items?.type === "string") {
    const hint = "Two names on each line, with a comma between them.";
    return { example: "gate, hall\nhall, crypt", hint, rows: 7, show: showPairs, read: readPairs };
  }
  return { example: TABLE_EXAMPLES[String(key)] ?? "damage = 2", rows: 2, show: showTable, read: readTable };
}

/** A name, a list of names, pairs of names, or a table of the designer's own. */
export function Words({ slot }: { slot: Slot }): JSX.Element {
  const notation = notationOf(slot.schema, slot.path.at(-1));
  const shown = slot.value === undefined ? "" : notation.show(slot.value);
  return (
    <Row slot={slot}>
      <TextBox
        id={keyOf(slot.path)}
        shown={shown}
        rows={notation.rows && Math.min(Math.max(notation.rows, shown.split("\n").length), 7)}
        placeholder={notation.example}
        save={(text) => slot.set(text.trim() === "" ? undefined : notation.read(text))}
      />
      {notation.hint && <small>{notation.hint}</small>}
    </Row>
  );
}

/** The choice that a word stands for, however it is spelled. */
export function choiceOf(choices: Schema[] | undefined, word: unknown): string | undefined {
  return choices?.find((choice) => [choice.const, choice["x-alias"] ?? choice.const].map(plain).includes(plain(word)))
    ?.const;
}

export function Choice({ slot }: { slot: Slot }): JSX.Element {
  const id = keyOf(slot.path);
  // The schema gives no default where recipes leave it unwritten. It is then the first choice.
  const value = choiceOf(slot.schema.oneOf, slot.value ?? slot.fallback ?? slot.schema.oneOf?.[0]?.const) ?? "";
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
