// Cuts and splices a TOML text by whole lines, which leaves every other line as it was.

import { parseDocument } from "@decimalturn/toml-patch";

import { keyOf, plain, valueAt, type Path, type Table } from "./values.ts";

/** A table's header, or a key with its value. */
interface Statement {
  path: Path;
  /** Its lines, counted from 0. `to` is left out. */
  from: number;
  to: number;
}

/** The part of the parser's nodes that is read here. Its own types are not exported. */
interface Node {
  type: string;
  loc: { start: { line: number }; end: { line: number } };
  key?: { value?: string[]; item?: { value: string[] } };
  items?: Node[];
}

function statementsOf(text: string): Statement[] {
  /** For each list of tables, the index of its latest. */
  const latest = new Map<string, number>();
  const pathOf = (names: string[], isNewItem: boolean): Path =>
    names.reduce<Path>((outer, name, index) => {
      const path = [...outer, name];
      if (isNewItem && index === names.length - 1) latest.set(keyOf(path), (latest.get(keyOf(path)) ?? -1) + 1);
      const item = latest.get(keyOf(path));
      return item === undefined ? path : [...path, item];
    }, []);
  const within = (table: Path, { type, loc, key, items = [] }: Node): Statement[] => {
    const from = loc.start.line - 1;
    if (key?.value) return [{ path: [...table, ...key.value], from, to: loc.end.line }];
    if (!key?.item) return [];
    const path = pathOf(key.item.value, type === "TableArray");
    return [{ path, from, to: from + 1 }, ...items.flatMap((item) => within(path, item))];
  };
  return (parseDocument(text).cst as Node[]).flatMap((node) => within([], node));
}

function isUnder({ path }: Statement, outer: Path, same: (one: unknown, other: unknown) => boolean): boolean {
  return outer.length <= path.length && outer.every((step, index) => same(step, path[index]));
}

/** The text without the statements at or under these paths. Comments on lines of their own stay. */
export function withoutStatements(text: string, paths: Path[]): string {
  const lines = text.split("\n");
  const gone = statementsOf(text).filter((statement) => paths.some((path) => isUnder(statement, path, Object.is)));
  for (const { from, to } of gone.reverse()) {
    const leavesTwoBlanks = lines[from - 1]?.trim() === "" && lines[to]?.trim() === "";
    lines.splice(leavesTwoBlanks ? from - 1 : from, to - from + Number(leavesTwoBlanks));
  }
  return lines.join("\n");
}

/** The text with each range of several lines that is now one number on one line, followed by its comments. */
export function withRangesFolded(text: string, values: Table): string {
  const lines = text.split("\n");
  for (const { path, from, to } of statementsOf(text).reverse()) {
    const value = valueAt(values, path);
    if (to - from > 1 && typeof value === "number") {
      const [key, ...rest] = lines.slice(from, to).join("\n").split("=");
      lines.splice(from, to - from, [`${key}= ${value}`, ...(rest.join("=").match(/#.*/g) ?? [])].join(" "));
    }
  }
  return lines.join("\n");
}

/** The lines of one table, with the comments among them; all the other lines; and where in those the table stood. */
function cut(text: string, path: Path): { table: string[]; others: string[]; at: number | undefined } {
  const lines = text.split("\n");
  const isInTable = lines.map(() => false);
  let end: number | undefined;
  for (const statement of statementsOf(text)) {
    const belongs = isUnder(statement, path, (one, other) => plain(one) === plain(other));
    if (belongs) isInTable.fill(true, end ?? statement.from, statement.to);
    end = belongs ? statement.to : undefined;
  }
  return {
    table: lines.filter((_, index) => isInTable[index]),
    others: lines.filter((_, index) => !isInTable[index]),
    at: isInTable.includes(true) ? isInTable.indexOf(true) : undefined,
  };
}

/**
 * `text` with its table at `path` replaced by that of `donor`: where it stood, at the end, and above the first key.
 * Which of them means the right thing depends on how each text spells the table.
 */
export function transplants(text: string, donor: string, path: Path): string[] {
  const [{ others, at }, { table }] = [cut(text, path), cut(donor, path)];
  const rest = others.join("\n");
  const first = statementsOf(rest)[0]?.from ?? others.length;
  const placedAt = (line: number): string => others.toSpliced(line, 0, ...table).join("\n");
  return [...(at === undefined ? [] : [placedAt(at)]), `${rest.trimEnd()}\n\n${table.join("\n")}\n`, placedAt(first)];
}
