import { core } from "./core.js";
import { Dungeon } from "./dungeon.js";
import { Lease, Pool } from "./lease.js";
import type { RecipeData } from "./recipe-data.js";
import { Recipe } from "./recipe.js";
import { toSeed, type Seed } from "./seed.js";
import type { NativeGenerator } from "./wasm/generator.js";

const pool = new Pool(64);

/** A recipe that is checked and prepared, ready to make any number of dungeons. */
export class Generator {
  /** @internal */
  readonly given: Recipe;
  readonly #lease: Lease<NativeGenerator>;
  #recipe: Recipe | undefined;

  /** @param recipe A recipe, a plain object with a recipe's keys, or a preset's name. */
  constructor(recipe: Recipe | RecipeData | string) {
    if (typeof recipe === "string" && /[={]/.test(recipe))
      throw new TypeError("read a recipe's text with Recipe.parse");
    this.given =
      recipe instanceof Recipe ? recipe : typeof recipe === "string" ? Recipe.preset(recipe) : Recipe.from(recipe);
    const { json, source } = this.given;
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
}
