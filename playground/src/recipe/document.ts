// The recipe's text is the one truth. The form reads its values from it, and patches it, so comments survive.

import { parse, patch, stringify } from "@decimalturn/toml-patch";

export type Path = readonly (string | number)[];
export type Table = Record<string, unknown>;

/** The form leaves a longer text to the editor, as reading it would hold up the page. */
const MOST_CHARS = 200_000;

export function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isJson(text: string): boolean {
  return /^\s*\{/.test(text);
}

/** The values in a recipe's text, or none if its syntax is faulty. */
export function read(text: string): Table | undefined {
  if (text.length > MOST_CHARS) return undefined;
  try {
    return (isJson(text) ? JSON.parse(text) : parse(text)) as Table;
  } catch {
    return undefined;
  }
}

/** A word as the core compares it. */
export function plain(word: unknown): string {
  return String(word).trim().toLowerCase().replaceAll(/[- ]/g, "_");
}

/** The key as this table spells it. */
function spelling(table: Table, key: string | number): string {
  return Object.keys(table).find((written) => plain(written) === key) ?? String(key);
}

export function child(holder: unknown, key: string | number): unknown {
  if (Array.isArray(holder)) return holder[Number(key)];
  return isTable(holder) ? (holder[spelling(holder, key)] ?? undefined) : undefined;
}

/** A copy of a table or a list with one entry changed, or removed if `value` is undefined. */
export function withChild(holder: unknown, key: string | number, value: unknown): unknown {
  if (typeof key === "number") {
    const list: unknown[] = Array.isArray(holder) ? holder : [];
    return value === undefined ? list.toSpliced(key, 1) : list.toSpliced(key, 1, value);
  }
  const table = isTable(holder) ? holder : {};
  const entries = Object.entries({ ...table, [spelling(table, key)]: value });
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

/** `text`, changed as little as it takes to hold `values`. */
export function write(text: string, values: Table): string {
  if (isJson(text)) return `${JSON.stringify(values, null, 2)}\n`;
  const old = read(text) ?? {};
  const part = (isChanged: boolean): Table => {
    const differs = (key: string): boolean => canonical(old[key]) !== canonical(values[key]);
    return Object.fromEntries(Object.entries(values).filter(([key]) => differs(key) === isChanged));
  };
  // Not every edit can be made in place. The next best is to write only the changed tables anew, at the end.
  const ways = [() => patch(text, values), () => `${patch(text, part(false)).trimEnd()}\n\n${stringify(part(true))}`];
  for (const way of ways) {
    try {
      const written = way();
      if (canonical(read(written)) === canonical(values)) return written;
    } catch {
      continue;
    }
  }
  return stringify(values);
}

export function canonical(values: unknown): string {
  const sorted = (_key: string, item: unknown): unknown => {
    if (typeof item === "bigint") return String(item);
    return isTable(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item;
  };
  return JSON.stringify(values ?? null, sorted);
}

/** A path as errors name it, such as `spawn[0].count`. */
export function keyOf(path: Path): string {
  return path.map((step, index) => (typeof step === "number" ? `[${step}]` : index > 0 ? `.${step}` : step)).join("");
}
