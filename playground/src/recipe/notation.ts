// How values are written in the form's boxes. Reading forgives what it can, and throws an Error that says what to type.

import { parse } from "@decimalturn/toml-patch";

import { isTable, type Table } from "./values.ts";

const QUOTED = /"(?:[^"\\\n]|\\.)*"|'[^'\n]*'/y;
const MOST_NESTING = 32;

/** A number with a point or a comma for its decimals. */
export function readNumber(typed: string): number {
  const text = typed.normalize("NFKC").trim();
  if (/^[1-9]\d{0,2}(,\d{3})+$/.test(text))
    throw new Error(`Write ${text.replaceAll(",", "")} with no comma, or use a point for decimals.`);
  if (!/^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d\d?)?$/i.test(text)) throw new Error("Type one number, such as 12 or 0.5.");
  return Number(text.replace(",", "."));
}

/** Reads values as TOML and JSON write them, and takes a bare word for text. */
class Reader {
  #at = 0;
  #depth = 0;

  /** @param wanted What to say when the text makes no sense. */
  constructor(
    readonly text: string,
    readonly wanted: string,
  ) {}

  /** Entries with commas or line ends between them, up to `end`. */
  entries<T>(end: RegExp, entry: () => T): T[] {
    if (++this.#depth > MOST_NESTING) this.#refuse();
    const entries: T[] = [];
    while (this.#take(/[\s,]*/y) !== undefined && this.#take(end) === undefined) {
      entries.push(entry());
      if (this.#take(/(?=[,\n\]}]|$)/y) === undefined) this.#refuse();
    }
    this.#depth--;
    return entries;
  }

  /** A name, or the names of a list in brackets. */
  names(): string[] {
    if (this.#take(/\[/y)) return this.entries(/\]/y, () => this.names()).flat();
    return [this.#quoted() ?? this.#bare(/[^,\n\]"]+/y)];
  }

  table(end: RegExp): Table {
    const entries = this.entries(end, (): [string, unknown] => {
      // A legend's key may itself be `=`.
      const key = this.#quoted() ?? this.#bare(/[^\n][^=:,\n]*/y);
      if (!this.#take(/[=:]/y)) this.#refuse();
      return [key, this.value()];
    });
    const repeated = entries.find(([key], index) => entries.findIndex(([other]) => other === key) < index);
    if (repeated) throw new Error(`${repeated[0]} is given twice.`);
    return Object.fromEntries(entries);
  }

  value(): unknown {
    if (this.#take(/\{/y)) return this.table(/\}/y);
    if (this.#take(/\[/y)) return this.entries(/\]/y, () => this.value());
    const quoted = this.#quoted();
    if (quoted !== undefined) return quoted;
    const word = this.#bare(/[^,\n\]}="]+/y);
    return word === "null"
      ? null
      : /^(true|false|[-+]?[\d_]+(\.\d+)?(e[-+]?\d+)?)$/.test(word)
        ? this.#toml(word)
        : word;
  }

  #quoted(): string | undefined {
    const quoted = this.#take(QUOTED);
    return quoted && (this.#toml(quoted) as string);
  }

  #bare(pattern: RegExp): string {
    return this.#take(pattern)?.trim() ?? this.#refuse();
  }

  #toml(value: string): unknown {
    try {
      return (parse(`value = ${value}`) as Table).value;
    } catch {
      return this.#refuse();
    }
  }

  /** Passes spaces, and then what `pattern` matches there, if it does. */
  #take(pattern: RegExp): string | undefined {
    while (/[^\S\n]/.test(this.text.charAt(this.#at))) this.#at++;
    pattern.lastIndex = this.#at;
    const [taken] = pattern.exec(this.text) ?? [];
    this.#at += taken?.length ?? 0;
    return taken;
  }

  #refuse(): never {
    const line = this.text.slice(0, this.#at).split("\n").length;
    throw new Error(this.text.includes("\n") ? `Line ${line}: ${this.wanted}` : this.wanted);
  }
}

export function readNames(text: string): string[] {
  const reader = new Reader(text, 'Put commas between names, and "quotes" around a name that holds one.');
  return reader.entries(/$/y, () => reader.names()).flat();
}

/** A pair on each line, or a list of pairs as a recipe has it. */
export function readPairs(typed: string): string[][] {
  const text = typed.replace(/^\s*\w+\s*=\s*(?=\[)/, "");
  const wanted = "Write two names with a comma between them, as in gate, hall.";
  if (/^\s*\[/.test(text)) {
    const names = readNames(text);
    if (names.length % 2 !== 0) throw new Error(wanted);
    return names.flatMap((name, index) => (index % 2 === 0 ? [[name, names[index + 1] ?? ""]] : []));
  }
  return text.split("\n").flatMap((line, index) => {
    const names = readNames(line);
    if (names.length !== 0 && names.length !== 2) throw new Error(`Line ${index + 1}: ${wanted}`);
    return names.length > 0 ? [names] : [];
  });
}

/** `key = value` on each line, or one table in braces. */
export function readTable(text: string): Table {
  const wanted = 'Write key = value on each line, with a point in decimals and "quotes" around text that holds signs.';
  const inner = /^\s*\{(?!\s*=)([^]*)\}\s*$/.exec(text)?.[1];
  if (inner === undefined && /^\s*\{(?!\s*=)/.test(text)) throw new Error("The { is not closed by a }.");
  return new Reader(inner ?? text, wanted).table(/$/y);
}

function showName(name: unknown): string {
  return /[,"[\]]|^['\s]|\s$|^$/.test(String(name)) ? JSON.stringify(name) : String(name);
}

export function showNames(names: unknown): string {
  return [names].flat().map(showName).join(", ");
}

export function showPairs(pairs: unknown): string {
  return [pairs].flat().map(showNames).join("\n");
}

function showEntries(table: Table): string[] {
  const showKey = (key: string): string => (/[\s=:,"'{}]|^$/.test(key) ? JSON.stringify(key) : key);
  return Object.entries(table).map(([key, value]) => `${showKey(key)} = ${showValue(value)}`);
}

function showValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(showValue).join(", ")}]`;
  if (isTable(value)) return `{ ${showEntries(value).join(", ")} }`;
  return typeof value === "bigint" ? String(value) : JSON.stringify(value);
}

export function showTable(table: unknown): string {
  return isTable(table) ? showEntries(table).join("\n") : showValue(table);
}
