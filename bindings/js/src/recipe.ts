import { core } from "./core.js";
import { native, text } from "./error.js";
import { toJson } from "./json.js";
import type { RecipeData } from "./recipe-data.js";

/** A recipe that ships inside the package. */
export interface Preset {
  name: string;
  /** One line on what it makes. */
  summary: string;
  /** Its commented text. */
  toml: string;
}

/** Values by key, as in `{ "rooms.count": [8, 12] }`, where null restores a default. Or one `key=value`, in TOML. */
export type Overrides = Readonly<Record<string, unknown>> | string;

/** Everything that decides a level, apart from the seed. It never changes. */
export class Recipe {
  /** @internal */
  readonly json: string;
  /** @internal The text that it was read from, for errors to point into. */
  readonly source: string | undefined;

  /** @internal */
  constructor(read: () => string, source?: string) {
    if (typeof read !== "function") throw new TypeError("use Recipe.from, Recipe.parse or Recipe.preset");
    this.json = native(read);
    this.source = source;
  }

  /** Every preset. */
  static presets(): Preset[] {
    const presets = JSON.parse(core().presets()) as [string, string, string][];
    return presets.map(([name, summary, toml]) => ({ name, summary, toml }));
  }

  /** The preset of this name. */
  static preset(name: string): Recipe {
    return new Recipe(() => core().preset(text(name, "a preset's name")));
  }

  /** Reads TOML or JSON. */
  static parse(source: string): Recipe {
    return new Recipe(() => core().parse_recipe(text(source, "a recipe's text")), source);
  }

  /** Reads a plain object with the keys of a recipe file. */
  static from(data: RecipeData): Recipe {
    return new Recipe(() => core().check_recipe(toJson(data)));
  }

  /** A copy with these keys changed: the layout's kind first, then the rest in order. The result is checked once, after the last. */
  with(...overrides: Overrides[]): Recipe {
    const entries = overrides.flatMap((one): unknown[] => (typeof one === "string" ? [one] : Object.entries(one)));
    return new Recipe(() => core().override_recipe(this.json, toJson(entries)));
  }

  /** The recipe as a new plain object. `JSON.stringify` calls this. */
  toJSON(): RecipeData {
    return JSON.parse(this.json) as RecipeData;
  }
}
