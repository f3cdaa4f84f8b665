// The records of a dungeon, and its saved JSON. The names are the file's.

import type { Point } from "./geometry.js";
import type { RecipeData } from "./recipe-data.js";
import type {
  SavedDoor,
  SavedEntity,
  SavedKey,
  SavedPassage,
  SavedRoom,
  SavedTerrainKind,
  SavedWarp,
} from "./records.g.js";

export type * from "./geometry.js";
export type * from "./records.g.js";

/** The cells of a grid layout. */
export interface CellGrid {
  columns: number;
  rows: number;
  /** The floor tiles across and down one cell. */
  cell_size: Point;
  /** The first floor tile of the first cell. */
  origin: Point;
  /** The tiles of wall between two columns of cells, and between two rows. It is left out where both are 1. */
  gap?: Point;
}

/** A saved dungeon. */
export interface DungeonData {
  format: number;
  /** The release that made it. */
  generator: string;
  seed: string;
  /** With defaults filled in. */
  recipe: RecipeData;
  /** The keys of `recipe` that were filled in, each with what the designer had there. */
  filled: Record<string, unknown>;
  width: number;
  height: number;
  tiles: string[];
  terrain: { kinds: SavedTerrainKind[]; rows: string[] };
  /** The walls that lakes and rivers have taken, as runs along rows. It is left out where there are none. */
  breaches?: [x: number, y: number, length: number][];
  start: Point;
  exit: Point;
  main_path: number[];
  grid?: CellGrid;
  rooms: SavedRoom[];
  doors: SavedDoor[];
  passages: SavedPassage[];
  warps: SavedWarp[];
  keys: SavedKey[];
  entities: SavedEntity[];
}
