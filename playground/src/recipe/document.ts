// The recipe's text is the one truth. The form reads its values from it, and patches it, so comments survive.

import { parse, patch, stringify } from "@decimalturn/toml-patch";

import { transplants, withoutStatements, withRangesFolded } from "./statements.ts";
import { canonical, removedPaths, valueAt, withValueAt, type Path, type Table } from "./values.ts";

/** The form leaves a longer text to the editor, as reading it would hold up the page. */
const MOST_CHARS = 200_000;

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

function holds(text: string, values: Table): boolean {
  return canonical(read(text)) === canonical(values);
}

/** `text`, changed as little as it takes to hold `values`. */
export function write(text: string, values: Table): string {
  if (isJson(text)) return `${JSON.stringify(values, null, 2)}\n`;
  // A patch that removes a key takes the comment above it too, and that may be the heading of the file.
  // One that shortens a value of several lines scatters the comments below it.
  const pruned = withRangesFolded(withoutStatements(text, removedPaths(read(text), values)), values);
  const old = read(pruned) ?? {};
  const changed = Object.keys(values).filter((key) => canonical(old[key]) !== canonical(values[key]));
  const ways = [
    () => pruned,
    () => patch(pruned, values),
    // Not every edit can be made in place. The next best is to write only the changed tables anew, at the end.
    () => {
      const kept = withoutStatements(
        pruned,
        changed.map((key) => [key]),
      );
      return `${kept.trimEnd()}\n\n${stringify(Object.fromEntries(changed.map((key) => [key, values[key]])))}`;
    },
  ];
  for (const way of ways) {
    try {
      const written = way();
      if (holds(written, values)) return written;
    } catch {
      continue;
    }
  }
  return stringify(values);
}

/** `text` with the table at `path` as `donor` has it, comments and all. */
export function withTableOf(text: string, donor: string, path: Path): string {
  const values = withValueAt(read(text), path, valueAt(read(donor), path)) as Table;
  const candidates = isJson(text) || isJson(donor) ? [] : transplants(text, donor, path);
  return candidates.find((candidate) => holds(candidate, values)) ?? write(text, values);
}
