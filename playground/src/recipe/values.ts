// The plain values of a recipe: tables and lists, and paths into them.

export type Path = readonly (string | number)[];
export type Table = Record<string, unknown>;

export function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** A word as the core compares it. */
export function plain(word: unknown): string {
  return String(word)
    .toLowerCase()
    .replaceAll(/[-_\s]/g, "");
}

/** The key as this table spells it. */
function spelling(table: Table, key: string | number): string {
  return Object.keys(table).find((written) => plain(written) === plain(key)) ?? String(key);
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

export function valueAt(holder: unknown, path: Path): unknown {
  return path.reduce(child, holder);
}

export function withValueAt(holder: unknown, [key, ...deeper]: Path, value: unknown): unknown {
  return key === undefined ? value : withChild(holder, key, withValueAt(child(holder, key), deeper, value));
}

/** The paths of what `old` has and `now` lacks. */
export function removedPaths(old: unknown, now: unknown, path: Path = []): Path[] {
  if (now === undefined) return [path];
  if (isTable(old) && isTable(now)) {
    return Object.entries(old).flatMap(([key, item]) => removedPaths(item, now[key], [...path, key]));
  }
  if (!Array.isArray(old) || !Array.isArray(now)) return [];
  if (old.length !== now.length + 1)
    return old.flatMap((item, index) => removedPaths(item, now[index], [...path, index]));
  return [[...path, old.findIndex((item, index) => canonical(item) !== canonical(now[index]))]];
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
