// The records of a dungeon. They are those of its saved JSON, so the names are the file's.

import type { RecipeData } from "./recipe-data.js";

/** Tiles from the left and from the top. */
export type Point = [x: number, y: number];

/** North is toward smaller y. */
export type Direction = "north" | "east" | "south" | "west";

/** One connected piece of floor. */
export interface Room {
  id: number;
  /** `start`, `normal`, or a special room's role. */
  role: string;
  /** The smallest box around its floor. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** One of its floor tiles, near the middle. */
  anchor: Point;
  /** Whether only secret doors lead to it. */
  hidden: boolean;
  /** The prefab that it was drawn from. */
  prefab: string | null;
  /** The name of its node in a graph layout. */
  name: string | null;
  /** The fewest passages from the start, ignoring locks and using no secret door. A hidden room has none. */
  depth: number | null;
  /** The ids of the rooms one passage away, through secret doors too. */
  neighbours: number[];
  /** The column and row of each of its cells, in a grid layout. */
  cells?: Point[];
  /** The outer sides of those cells, where doors can be. */
  slots?: DoorSlot[];
}

export interface DoorSlot {
  cell: Point;
  side: Direction;
  /** The id of the door there. */
  door: number | null;
}

/** A straight run of tiles where a passage meets a room. */
export interface Door {
  id: number;
  kind: "open" | "closed" | "locked" | "secret";
  /** The name of a locked door's key. */
  key: string | null;
  tiles: Point[];
  /** The id of the room that it opens. */
  room: number;
  /** The way that one walks through it to leave that room. */
  facing: Direction;
}

/** The doors and the corridor that join rooms, by id. */
export interface Passage {
  id: number;
  rooms: number[];
  doors: number[];
}

/** Something that stands on a tile. */
export interface Entity {
  /** `key`, or a kind from the recipe. */
  kind: string;
  /** A key's name, which its door has too. */
  key: string | null;
  x: number;
  y: number;
  blocks: boolean;
  /** The designer's own values. */
  properties?: Record<string, unknown>;
}

export interface TerrainKind {
  name: string;
  symbol: string;
  blocks: boolean;
}

/** The cells of a grid layout. One tile of wall parts two cells. */
export interface CellGrid {
  columns: number;
  rows: number;
  /** The floor tiles across and down one cell. */
  cell_size: Point;
  /** The first floor tile of the first cell. */
  origin: Point;
}

/** Rooms that no locked door parts. */
export interface LockZone {
  /** Every key that it takes to get here, also to fetch other keys. The last is that of its entrance. */
  keys: string[];
  /** The ids of its rooms. */
  rooms: number[];
}

/** A saved dungeon. */
export interface DungeonData {
  format: number;
  /** The release that made it. */
  generator: string;
  seed: string;
  recipe: RecipeData;
  width: number;
  height: number;
  tiles: string[];
  terrain: { kinds: TerrainKind[]; rows: string[] };
  start: Point;
  exit: Point;
  main_path: number[];
  grid?: CellGrid;
  rooms: Room[];
  doors: Door[];
  passages: Passage[];
  entities: Entity[];
}
