// Writes src/recipe-data.ts from the core's schema. With --check, it fails if that file is out of date.

import { readFileSync, writeFileSync } from "node:fs";

import { compile, type JSONSchema } from "json-schema-to-typescript";

const source = new URL("../../../crates/delvegen/recipe.schema.json", import.meta.url);
const file = new URL("../src/recipe-data.ts", import.meta.url);

/** Pairs become tuples. Any other limit on a length would only be noise in a type. */
function withoutLongLimits(this: JSONSchema, key: string, value: unknown): unknown {
  return key === "maxItems" && value !== this.minItems ? undefined : value;
}

const schema = JSON.parse(readFileSync(source, "utf8"), withoutLongLimits) as JSONSchema;
const compiled = await compile({ ...schema, title: "RecipeData" }, "RecipeData", {
  bannerComment: "// Generated from the core's schema by `npm run types`.",
  style: { printWidth: 120 },
});
const types = compiled.replace(/( *\*\n)?( *\* @(min|max)Items \d+\n)+/g, "");

if (!process.argv.includes("--check")) {
  writeFileSync(file, types);
} else if (readFileSync(file, "utf8") !== types) {
  console.error("src/recipe-data.ts is out of date: run `npm run types` in bindings/js.");
  process.exitCode = 1;
}
