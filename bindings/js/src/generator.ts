import { core } from "./core.js";
import { Dungeon } from "./dungeon.js";
import { Lease, Pool } from "./lease.js";
import type { RecipeData } from "./recipe-data.js";
import { Recipe } from "./recipe.js";
import { toSeed, type Seed } from "./seed.js";
import { report, type Warning, type WarningOptions } from "./warning.js";
import type { NativeGenerator } from "./wasm/native.js";

const pool = new Pool(64);

/** A recipe that is checked and prepared, ready to make any number of dungeons. */
export class Generator {
  /** The recipe as it was given. */
  readonly givenRecipe: Recipe;
  /** The recipe's settings that do nothing, or less than they ask for. */
  readonly warnings: readonly Warning[];
  /** @internal */
  readonly lease: Lease<NativeGenerator>;
  #recipe: Recipe | undefined;

  /** @param recipe A recipe, a plain object with a recipe's keys, or a preset's name. */
  constructor(recipe: Recipe | RecipeData | string, options: WarningOptions = {}) {
    if (typeof recipe === "string" && /[={]/.test(recipe))
      throw new TypeError("read a recipe's text with Recipe.parse");
    this.givenRecipe =
      recipe instanceof Recipe ? recipe : typeof recipe === "string" ? Recipe.preset(recipe) : Recipe.from(recipe);
    const { json, source = "" } = this.givenRecipe;
    this.lease = new Lease(pool, () => new (core().NativeGenerator)(json, source));
    this.warnings = JSON.parse(this.lease.use((generator) => generator.warnings())) as Warning[];
    report(this.warnings, options);
  }

  /** The recipe, with defaults filled in. */
  get recipe(): Recipe {
    return (this.#recipe ??= new Recipe(() => this.lease.use((generator) => generator.recipe())));
  }

  /** Makes the dungeon of this seed, or throws a `DelvegenError` that names the keys in conflict. */
  generate(seed: Seed): Dungeon {
    const number = toSeed(seed);
    return new Dungeon(() => this.lease.use((generator) => generator.generate(number)));
  }
}
