// Opening, checking and measuring dungeons.

import { core } from "./core.js";
import { Dungeon, leaseOf } from "./dungeon.js";
import { instance, native, text } from "./error.js";
import { Generator } from "./generator.js";
import type { Lease } from "./lease.js";
import { Recipe } from "./recipe.js";
import type { SurveyReport, Violation } from "./report.js";
import { whole } from "./seed.js";
import type { NativeGenerator } from "./wasm/native.js";

export { init as initTools } from "./core.js";
export type * from "./report.js";

const LAST_SEED = 2n ** 64n - 1n;
const MOST_RESULTS = 2n ** 32n - 1n;

/** The seeds from `from` up to `to`, which is left out. */
export interface SeedRange {
  /** 0 by default. */
  from?: number | bigint;
  /** 1000 past `from` by default. */
  to?: number | bigint;
}

export interface SearchOptions extends SeedRange {
  /** The search stops at this many seeds. 10 by default. */
  limit?: number;
}

/** Opens a saved dungeon. */
export function loadDungeon(json: string): Dungeon {
  return new Dungeon(() => core().load(text(json, "a saved dungeon")));
}

/** Checks every guarantee from the tiles alone. Gives the first that is broken, or null. */
export function verify(dungeon: Dungeon): Violation | null {
  return JSON.parse(leaseOf(dungeon).use((native) => native.violation())) as Violation | null;
}

/** Every measurement by name, such as `loops`, `walk` or `entity.chest`. */
export function metrics(dungeon: Dungeon): Record<string, number> {
  return JSON.parse(leaseOf(dungeon).use((native) => native.metrics())) as Record<string, number>;
}

/** Generates, verifies and measures a range of seeds. */
export function survey(generator: Generator, range: SeedRange = {}): SurveyReport {
  return JSON.parse(generatorOf(generator).use((native) => native.survey(...ends(range)))) as SurveyReport;
}

/** The first seeds whose dungeons meet every condition, such as `"rooms >= 14"`. */
export function search(
  generator: Generator,
  conditions: string | readonly string[],
  options: SearchOptions = {},
): bigint[] {
  const texts = [conditions].flat().map((condition) => text(condition, "a condition"));
  const limit = Number(whole(options.limit ?? 10, "limit", MOST_RESULTS));
  return [...generatorOf(generator).use((native) => native.search(texts, ...ends(options), limit))];
}

/** The recipe as TOML, without comments. */
export function toToml(recipe: Recipe): string {
  return native(() => core().recipe_to_toml(instance(recipe, Recipe, "a Recipe, such as Recipe.from(object)").json));
}

/** The JSON Schema of a recipe, with descriptions, defaults and limits. */
export function recipeSchema(): Record<string, unknown> {
  return JSON.parse(core().schema()) as Record<string, unknown>;
}

function generatorOf(generator: Generator): Lease<NativeGenerator> {
  return instance(generator, Generator, "a Generator, such as new Generator(recipe)").lease;
}

function ends(range: SeedRange): [bigint, bigint] {
  if (typeof range !== "object" || Object.keys(range).some((key) => !["from", "to", "limit"].includes(key))) {
    throw new TypeError("give the seeds as { from: 0, to: 100 }");
  }
  const from = whole(range.from ?? 0, "from", LAST_SEED);
  const to = whole(range.to ?? from + 1000n, "to", LAST_SEED);
  if (to < from) throw new RangeError(`the seeds from ${String(from)} to ${String(to)} run backward`);
  return [from, to];
}
