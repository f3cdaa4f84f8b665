// The form's edits of a recipe's text, without a browser, so that every key of every preset can be tried.

import { expect, test } from "@playwright/test";
import { Recipe } from "delvegen";

import { read, write } from "../src/recipe/document.ts";
import { readNames, readTable, showNames, showTable } from "../src/recipe/notation.ts";
import { isTable, keyOf, valueAt, withValueAt, type Path, type Table } from "../src/recipe/values.ts";

/** The paths of all tables' keys, and of the tables in lists. */
function pathsIn(value: unknown, path: Path = []): Path[] {
  const isListOfTables = Array.isArray(value) && value.some(isTable);
  const inner = isListOfTables ? [...value.entries()] : isTable(value) ? Object.entries(value) : [];
  return inner.flatMap(([key, item]) => [[...path, key], ...pathsIn(item, [...path, key])]);
}

for (const { name, toml } of Recipe.presets()) {
  test(`no edit of the ${name} preset loses a comment that has its own line`, () => {
    const values = read(toml);
    const comments = toml.match(/^#.*/gm) ?? [];
    for (const path of pathsIn(values)) {
      const old = valueAt(values, path);
      const others = typeof old === "number" ? [old + 1, [old, old + 1]] : [];
      const grown = Array.isArray(old) ? [[...(old as unknown[]), old[0]]] : isTable(old) ? [{ ...old, more: 1 }] : [];
      for (const value of [undefined, ...others, ...grown]) {
        const wanted = withValueAt(values, path, value) as Table;
        const text = write(toml, wanted);
        expect(read(text), keyOf(path)).toEqual(wanted);
        // The comment beside a key goes only with that key.
        const kept = value === undefined ? comments : (toml.match(/# .*/g) ?? []);
        expect(
          kept.filter((comment) => !text.includes(comment)),
          keyOf(path),
        ).toEqual([]);
      }
    }
  });
}

test("what a box shows is read back as it was", () => {
  const names = ["plain", "two words", "a, b", 'say "x"', " edge ", "it's", "'tis", "[x]", "{y}", "地牢", "12", "a\\b"];
  expect(readNames(showNames(names))).toEqual(names);
  const keys = [...names, "=", ":", ",", "#", "{", "}", "[", "]", " "];
  const values = [...names, 1, -0.5, 1e21, true, null, [], {}, [[1, "a"], { b: [2] }], "line\nbreak"];
  for (const key of keys) {
    for (const value of values) expect(readTable(showTable({ [key]: value, z: 1 }))).toEqual({ [key]: value, z: 1 });
  }
});

test("a range of several lines becomes one number with its comments, and moves no other", () => {
  const rest = "\n\n[locks]\ncount = 2 # two locks\n";
  const text = write(`[rooms]\nsize = [\n  4, # small\n  12, # big\n]${rest}`, {
    rooms: { size: 4 },
    locks: { count: 2 },
  });
  expect(text).toBe(`[rooms]\nsize = 4 # small # big${rest}`);
});
