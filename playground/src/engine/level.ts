import type { Dungeon, RecipeData, Warning } from "delvegen";
import { keyColours, Tileset, type TileLayer } from "delvegen/formats";
import { loadDungeon, metrics } from "delvegen/tools";

import { atStage, Stage } from "./stages.ts";

/** Where a level comes from: a saved dungeon if there is one, or else a recipe's text and a seed. */
export interface Source {
  text: string;
  seed: string;
  saved: string | undefined;
}

const FIELDS = [
  ...(["width", "height", "start", "exit", "tiles", "terrain", "walkable", "roomIds", "passageIds"] as const),
  ...([
    "rooms",
    "doors",
    "passages",
    "breaches",
    "warps",
    "entities",
    "terrainKinds",
    "mainPath",
    "lockZones",
  ] as const),
];

/**
 * All that the page needs of a dungeon, as plain data that can leave a worker.
 * An early stage lacks some doors and passages, so find those by their ids and not by their places.
 */
export interface Level extends Pick<Dungeon, (typeof FIELDS)[number]> {
  source: Source;
  stage: number;
  /** The ids of the passages that this stage adds. */
  newPassages: number[];
  /** With its defaults filled in. */
  recipe: RecipeData;
  warnings: readonly Warning[];
  layers: TileLayer[];
  /** The CSS colour that every picture gives each key. */
  keyColours: Map<string, string>;
  metrics: Record<string, number>;
}

/** The dungeon with no terrain, and with the walls that its lakes and rivers took. */
function beforeLakes(dungeon: Dungeon): Dungeon {
  if (dungeon.breaches.length === 0) return dungeon;
  const { breaches = [], ...saved } = dungeon.toJSON();
  for (const [x, y, length] of breaches) {
    const row = saved.tiles[y] ?? "";
    saved.tiles[y] = row.slice(0, x) + "#".repeat(length) + row.slice(x + length);
  }
  return loadDungeon(JSON.stringify({ ...saved, terrain: { ...saved.terrain, rows: [] } }));
}

export function toLevel(dungeon: Dungeon, source: Source, stage: number, warnings: readonly Warning[]): Level {
  const shown = stage < Stage.Terrain ? beforeLakes(dungeon) : dungeon;
  const fields = Object.fromEntries(FIELDS.map((field) => [field, shown[field]]));
  const whole: Level = {
    ...(fields as Pick<Dungeon, (typeof FIELDS)[number]>),
    source,
    stage: Stage.Spawns,
    newPassages: [],
    recipe: dungeon.recipe.toJSON(),
    warnings,
    layers: [],
    keyColours: keyColours(dungeon),
    metrics: metrics(dungeon),
  };
  return atStage(whole, stage, (passages) => Tileset.builtIn().paintWithout(shown, passages));
}
