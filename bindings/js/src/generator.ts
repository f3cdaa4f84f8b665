import { core } from "./core.js";
import { Dungeon } from "./dungeon.js";
import { text } from "./error.js";
import { Lease, Pool } from "./lease.js";
import type { RecipeData } from "./recipe-data.js";
import { Recipe } from "./recipe.js";
import type { SurveyReport } from "./report.js";
import { toSeed, whole, type Seed } from "./seed.js";
import type { NativeGenerator } from "./wasm/generator.js";

const LAST_SEED = 2n ** 64n - 1n;
const MOST_RESULTS = 2n ** 32n - 1n;

const pool = new Pool(64);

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

/** A recipe that is checked and prepared, ready to make any number of dungeons. */
export class Generator {
  readonly #lease: Lease<NativeGenerator>;
  #recipe: Recipe | undefined;

  /** @param recipe A recipe, a plain object with a recipe's keys, or a preset's name. */
  constructor(recipe: Recipe | RecipeData | string) {
    const { json, source } =
      recipe instanceof Recipe ? recipe : typeof recipe === "string" ? Recipe.preset(recipe) : Recipe.from(recipe);
    this.#lease = new Lease(pool, () => new core.exports.NativeGenerator(json, source));
  }

  /** The recipe, with defaults filled in. */
  get recipe(): Recipe {
    return (this.#recipe ??= new Recipe(() => this.#lease.use((generator) => generator.recipe())));
  }

  /** Makes the dungeon of this seed, or throws a `DelvegenError` that names the keys in conflict. */
  generate(seed: Seed): Dungeon {
    const number = toSeed(seed);
    return new Dungeon(() => this.#lease.use((generator) => generator.generate(number)));
  }

  /** Generates, verifies and measures a range of seeds. */
  survey(range: SeedRange = {}): SurveyReport {
    return JSON.parse(this.#lease.use((generator) => generator.survey(...ends(range)))) as SurveyReport;
  }

  /** The first seeds whose dungeons meet every condition, such as `"rooms >= 14"`. */
  search(conditions: string | readonly string[], options: SearchOptions = {}): bigint[] {
    const texts = [conditions].flat().map((condition) => text(condition, "a condition"));
    const limit = Number(whole(options.limit ?? 10, "limit", MOST_RESULTS));
    const [from, to] = ends(options);
    return [...this.#lease.use((generator) => generator.search(texts, from, to, limit))];
  }
}

function ends(range: SeedRange): [bigint, bigint] {
  const from = whole(range.from ?? 0, "from", LAST_SEED);
  const to = whole(range.to ?? from + 1000n, "to", LAST_SEED);
  if (to < from) throw new RangeError(`the seeds from ${String(from)} to ${String(to)} run backward`);
  return [from, to];
}
