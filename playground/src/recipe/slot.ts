import { canonical, child, isTable, withChild, type Path, type Table } from "./values.ts";
import { RIVALS, type Schema } from "./schema.ts";

/** One place in the recipe, as a control sees it. */
export interface Slot {
  path: Path;
  schema: Schema;
  /** All that the text says. */
  recipe: Table;
  /** What the text says. */
  value: unknown;
  /** The table or the list that it is in. */
  holder: unknown;
  /** What counts while the text says nothing. */
  fallback: unknown;
  /** The same place in the last level's recipe, which has its defaults filled in. */
  filled: unknown;
  /** Undefined takes the key out of the text. */
  set(value: unknown): void;
}

export function inside(outer: Slot, key: string | number, schema: Schema): Slot {
  const holder = outer.value ?? starter(outer.schema);
  const filled = child(outer.filled, key);
  return {
    path: [...outer.path, key],
    schema,
    recipe: outer.recipe,
    value: child(outer.value, key),
    holder,
    fallback: child(holder, key) ?? schema.default ?? filled,
    filled,
    set(value) {
      const rival = value === undefined ? undefined : RIVALS[key];
      const changed = withChild(rival ? withChild(holder, rival, undefined) : holder, key, value);
      const isEmpty = Object.keys(changed as object).length === 0;
      outer.set(isEmpty && typeof outer.path.at(-1) === "string" ? undefined : changed);
    },
  };
}

/** What a table must say to mean what its absence meant: `shapes` left out is `{ rectangle = 1 }`, and not `{}`. */
function starter({ default: whole, properties }: Schema): unknown {
  if (!isTable(whole)) return undefined;
  const differs = ([key, value]: [string, unknown]): boolean =>
    canonical(value) !== canonical(properties?.[key]?.default);
  return Object.fromEntries(Object.entries(whole).filter(differs));
}
