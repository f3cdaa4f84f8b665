import { instance, text } from "./error.js";
import { Lease, Pool } from "./lease.js";
import { RecordLists } from "./lists.g.js";
import { Recipe } from "./recipe.js";
import type * as Records from "./records.js";
import { whole } from "./seed.js";
import type { NativeDungeon } from "./wasm/native.js";

/** The codes in `Dungeon.tiles`. */
export const Tile = { Wall: 0, Floor: 1, Corridor: 2, Door: 3 } as const;
export type Tile = (typeof Tile)[keyof typeof Tile];

/**
 * A way to number a tile by the neighbours that it joins.
 * - `blob`: 0 to 46, for a 47-tile set.
 * - `blob_mask`: the sum of N=1, NE=2, E=4, SE=8, S=16, SW=32, W=64 and NW=128.
 * - `edges`: the sum of N=1, E=2, S=4 and W=8, for a 16-tile set.
 */
export type Autotile = "blob" | "blob_mask" | "edges";

/** Stands in a layer of masks where there is nothing to draw. */
export const NO_MASK = 254;

export interface WallMaskOptions {
  /** Secret doors count as wall, so the walls beside them give nothing away. */
  hideSecretDoors?: boolean;
  /** Solid rock does not count, so walls join only each other, like a fence. */
  skipRock?: boolean;
}

type Outline = Pick<Records.DungeonData, "start" | "exit" | "main_path"> & { has_grid: boolean };

const pool = new Pool(4);

/**
 * One floor of a dungeon.
 *
 * Layers are flat and row by row: the tile at `x`, `y` has index `y * width + x`. An id is an index into its list.
 * Each layer and list is a copy, made when you first read it. Changing it does not change what is saved or exported.
 */
export class Dungeon extends RecordLists {
  readonly width: number;
  readonly height: number;
  /** @internal */
  readonly lease: Lease<NativeDungeon>;
  #saved: string | undefined;
  #seed: bigint | undefined;
  #recipe: Recipe | undefined;
  #givenRecipe: Recipe | undefined;
  #tiles: Uint8Array | undefined;
  #terrain: Uint8Array | undefined;
  #walkable: Uint8Array | undefined;
  #roomIds: Int32Array | undefined;
  #passageIds: Int32Array | undefined;
  #keptOutline: Outline | undefined;
  #grid: Records.CellGrid | undefined;
  #doorsByTile: Map<number, Records.Door> | undefined;
  #warpsByTile: Map<number, Records.Warp> | undefined;
  #winningSteps: Records.Point[] | null | undefined;
  #entityIds: Int32Array | undefined;

  /** @internal */
  constructor(make: () => NativeDungeon) {
    super();
    this.lease = new Lease(pool, make);
    this.width = this.lease.use((dungeon) => dungeon.width());
    this.height = this.lease.use((dungeon) => dungeon.height());
  }

  /** The dungeon's JSON, on one line. `loadDungeon` of `delvegen/tools` opens it. */
  toJsonText(): string {
    return (this.#saved ??= this.lease.use((dungeon) => dungeon.save()));
  }

  /** The saved dungeon as a new plain object. `JSON.stringify` calls this. */
  toJSON(): Records.DungeonData {
    return JSON.parse(this.toJsonText()) as Records.DungeonData;
  }

  get seed(): bigint {
    return (this.#seed ??= this.lease.use((dungeon) => dungeon.seed()));
  }

  /** The recipe that made it, with defaults filled in. */
  get recipe(): Recipe {
    return (this.#recipe ??= new Recipe(() => this.lease.use((dungeon) => dungeon.recipe())));
  }

  /** The recipe as its designer gave it. Start from this one to make another floor. */
  get givenRecipe(): Recipe {
    return (this.#givenRecipe ??= new Recipe(() => this.lease.use((dungeon) => dungeon.given_recipe())));
  }

  /** The layer of `Tile` codes. */
  get tiles(): Uint8Array {
    return (this.#tiles ??= this.lease.use((dungeon) => dungeon.tiles()));
  }

  /** The terrain layer: 0 for none, or 1 more than an index into `terrainKinds`. */
  get terrain(): Uint8Array {
    return (this.#terrain ??= this.lease.use((dungeon) => dungeon.terrain()));
  }

  /** The layer with 1 where a player can stand: no wall, and nothing that blocks. Doors of every kind have 1. */
  get walkable(): Uint8Array {
    return (this.#walkable ??= this.lease.use((dungeon) => dungeon.walkable()));
  }

  /** The layer of room ids: -1 for every tile that is not floor, and for breaches. */
  get roomIds(): Int32Array {
    return (this.#roomIds ??= this.lease.use((dungeon) => dungeon.room_ids()));
  }

  /** The layer of passage ids: -1 for every tile that is neither corridor nor door. */
  get passageIds(): Int32Array {
    return (this.#passageIds ??= this.lease.use((dungeon) => dungeon.passage_ids()));
  }

  /** The tile where the player starts. */
  get start(): Records.Point {
    return this.#outline.start;
  }

  /** The tile that leads to the next floor. */
  get exit(): Records.Point {
    return this.#outline.exit;
  }

  /** The ids of the rooms on a shortest way from the start to the exit, ignoring locks and using no secret door. */
  get mainPath(): readonly number[] {
    return this.#outline.main_path;
  }

  /** Steps with which a new `Player` wins, or null for an edited dungeon that cannot be won. */
  get winningSteps(): readonly Records.Point[] | null {
    const read = (): unknown => JSON.parse(this.lease.use((dungeon) => dungeon.winning_steps()));
    return (this.#winningSteps ??= read() as Records.Point[] | null);
  }

  /** The cells of a grid layout. */
  get grid(): Records.CellGrid | undefined {
    return this.#outline.has_grid ? (this.#grid ??= this.toJSON().grid) : undefined;
  }

  /** The index in every layer of the tile that covers a point, or -1 outside the map. */
  index(x: number, y: number): number {
    if (typeof x !== "number" || typeof y !== "number")
      throw new TypeError("give x and y apart, as in tileAt(...point)");
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? Math.floor(y) * this.width + Math.floor(x) : -1;
  }

  /** Outside the map, all is wall. */
  tileAt(x: number, y: number): Tile {
    return (this.tiles[this.index(x, y)] ?? Tile.Wall) as Tile;
  }

  isWalkable(x: number, y: number): boolean {
    return this.walkable[this.index(x, y)] === 1;
  }

  terrainAt(x: number, y: number): Records.TerrainKind | undefined {
    return this.terrainKinds[(this.terrain[this.index(x, y)] ?? 0) - 1];
  }

  roomAt(x: number, y: number): Records.Room | undefined {
    return this.rooms[this.roomIds[this.index(x, y)] ?? -1];
  }

  doorAt(x: number, y: number): Records.Door | undefined {
    this.#doorsByTile ??= new Map(this.doors.flatMap((door) => door.tiles.map((at) => [this.index(...at), door])));
    return this.#doorsByTile.get(this.index(x, y));
  }

  warpAt(x: number, y: number): Records.Warp | undefined {
    this.#warpsByTile ??= new Map(this.warps.flatMap((warp) => warp.ends.map((at) => [this.index(...at), warp])));
    return this.#warpsByTile.get(this.index(x, y));
  }

  entityAt(x: number, y: number): Records.Entity | undefined {
    this.#entityIds ??= this.lease.use((dungeon) => dungeon.entity_ids());
    return this.entities[this.#entityIds[this.index(x, y)] ?? -1];
  }

  /** A new layer of wall numbers, with `NO_MASK` for every other tile. */
  wallMasks(numbering: Autotile = "blob", options: WallMaskOptions = {}): Uint8Array {
    const { hideSecretDoors = false, skipRock = false } = options;
    return this.lease.use((dungeon) => dungeon.wall_masks(text(numbering, "numbering"), hideSecretDoors, skipRock));
  }

  /** A new layer with 0 for an open tile, 1 for wall that touches one, even diagonally, and 2 for the rock beyond. */
  wallKinds({ hideSecretDoors = false } = {}): Uint8Array {
    return this.lease.use((dungeon) => dungeon.wall_kinds(hideSecretDoors));
  }

  /** A new layer of terrain numbers, with `NO_MASK` where there is none. Each kind joins only itself. */
  terrainMasks(numbering: Autotile = "blob"): Uint8Array {
    return this.lease.use((dungeon) => dungeon.terrain_masks(text(numbering, "numbering")));
  }

  /** A new layer of numbers from 0 up to `count`, which is left out, to choose among pictures of floor. */
  floorVariants(count: number): Uint8Array {
    return this.lease.use((dungeon) => dungeon.floor_variants(Number(whole(count, "count", 255n))));
  }

  protected override readList(name: string): unknown {
    return JSON.parse(this.lease.use((dungeon) => dungeon.records(name)));
  }

  get #outline(): Outline {
    return (this.#keptOutline ??= JSON.parse(this.lease.use((dungeon) => dungeon.outline())) as Outline);
  }
}

/** @internal */
export function leaseOf(dungeon: Dungeon): Lease<NativeDungeon> {
  return instance(dungeon, Dungeon, "a Dungeon, from generate() or from loadDungeon() of delvegen/tools").lease;
}
