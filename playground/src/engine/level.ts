import type { Dungeon, RecipeData } from "delvegen";
import type { TileLayer } from "delvegen/formats";
import { metrics } from "delvegen/tools";

/** Where a level comes from: a saved dungeon if there is one, or else a recipe's text and a seed. */
export interface Source {
  text: string;
  seed: string;
  saved: string | undefined;
}

const FIELDS = [
  ...(["width", "height", "start", "exit", "tiles", "terrain", "walkable", "roomIds", "passageIds"] as const),
  ...(["rooms", "doors", "passages", "entities", "terrainKinds", "mainPath", "lockZones"] as const),
];

/** All that the page needs of a dungeon, as plain data that can leave a worker. */
export interface Level extends Pick<Dungeon, (typeof FIELDS)[number]> {
  /** With its defaults filled in. */
  recipe: RecipeData;
  layers: TileLayer[];
  metrics: Record<string, number>;
}

export function toLevel(dungeon: Dungeon, layers: TileLayer[]): Level {
  const fields = Object.fromEntries(FIELDS.map((field) => [field, dungeon[field]]));
  return { ...fields, recipe: dungeon.recipe.toJSON(), layers, metrics: metrics(dungeon) } as Level;
}
