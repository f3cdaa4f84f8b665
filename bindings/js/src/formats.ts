// Pictures, editors' files and tilesets.

import { core } from "./core.js";
import { leaseOf, type Dungeon } from "./dungeon.js";
import { native, text } from "./error.js";
import { toJson } from "./json.js";
import { Lease, Pool } from "./lease.js";
import { report, type Warning, type WarningOptions } from "./warning.js";
import type { NativeExporter, NativeFiles, NativeLayer, NativeTileset } from "./wasm/native.js";

export { init as initFormats } from "./core.js";

export type Format = "text" | "json" | "jsonl" | "png" | "svg" | "tmx" | "tmj" | "ldtk" | "uvtt" | "dot";

export interface FormatInfo {
  name: Format;
  /** Without the dot. */
  extension: string;
  mediaType: string;
}

/** How to export. A format ignores the options that mean nothing to it. */
export interface ExportOptions extends WarningOptions {
  /** How a picture looks: `ink` by default, or `tiles` with a tileset or rooms' art. `tiles` is for PNG only. `mission` is a diagram. */
  style?: "ink" | "tiles" | "minimap" | "mission";
  /** Whether to make a handout: only walls, ordinary doors, stairs, terrain and scenery. */
  players?: boolean;
  /** Pixels a tile. Left out, it suits the style, and shrinks for a big map. */
  scale?: number;
  /** Whether an ink map has a grid on its floor. True by default. */
  grid?: boolean;
  /** Whether rooms are numbered and labelled. True by default. */
  numbers?: boolean;
  /** Whether symbols are explained. True by default. */
  legend?: boolean;
  /** Whether text has a terminal's colours. */
  colour?: boolean;
  /** The file's name without its extension: `dungeon` by default. Companion files are named after it. */
  name?: string;
  /** The tiles of the tiles style, Tiled and LDtk. Left out, they are the built-in ones. */
  tileset?: Tileset;
}

export interface ExportedFile {
  name: string;
  mediaType: string;
  bytes: Uint8Array<ArrayBuffer>;
  /** The bytes, read as UTF-8. */
  text(): string;
}

export interface Export extends ExportedFile {
  /** The files that it refers to, such as a tileset's image. Save them beside it. */
  companions: ExportedFile[];
  /** What it left out or ignored, such as things that the tileset has no picture for. */
  warnings: Warning[];
}

export interface TileLayer {
  name: "floor" | "terrain" | "shadows" | "walls" | "fixtures" | "things" | "art";
  /** A name that no other layer has: the same, or `art` and the artist's name for the layer. */
  fullName: string;
  /** A tile of the tileset for each tile of the map, row by row, or -1 for none. */
  tiles: Int16Array;
}

/** One frame of an animated tile. */
export interface Frame {
  /** The tile to draw. */
  tile: number;
  milliseconds: number;
}

/** Where the tiles lie in a tileset's image. Tile `n` is in column `n % columns` and row `n / columns`. */
export interface TileGrid {
  /** The side of a tile, in pixels. */
  tileSize: number;
  columns: number;
  rows: number;
  /** The pixels between the image's edge and its tiles. */
  margin: number;
  /** The pixels between two tiles. */
  spacing: number;
}

const pool = new Pool(8);
let builtIn: Tileset | undefined;

/** Every format. */
export function formats(): FormatInfo[] {
  return JSON.parse(core().formats()) as FormatInfo[];
}

/** Turns a dungeon into a file. */
export function exportDungeon(dungeon: Dungeon, format: Format, options: ExportOptions = {}): Export {
  return write(format, options, (exporter) => leaseOf(dungeon).use((one) => exporter.export_dungeon(one)));
}

/** Draws many dungeons side by side as one picture, each captioned with its seed. */
export function contactSheet(dungeons: readonly Dungeon[], format: "png" | "svg", options: ExportOptions = {}): Export {
  return write(format, options, (exporter) => {
    for (const dungeon of [dungeons].flat()) leaseOf(dungeon).use((one) => exporter.add_to_sheet(one));
    return exporter.export_sheet();
  });
}

/** The colour that pictures give each of a dungeon's keys, such as `#d63c32`, by the key's name. */
export function keyColours(dungeon: Dungeon): Map<string, string> {
  return new Map(JSON.parse(leaseOf(dungeon).use((one) => core().key_colours(one))) as [string, string][]);
}

/**
 * Reads the bytes of a file that a user chose, in UTF-8 or UTF-16, and says whether its text is for `Recipe.parse` or
 * for `loadDungeon`. Throws a `DelvegenError` for any other file.
 */
export function readFile(bytes: Uint8Array | ArrayBuffer): { kind: "recipe" | "dungeon"; text: string } {
  if (!ArrayBuffer.isView(bytes) && !(bytes instanceof ArrayBuffer)) throw new TypeError("this takes a file's bytes");
  const [kind, text] = native(() => core().read_file(new Uint8Array(bytes))) as ["recipe" | "dungeon", string];
  return { kind, text };
}

/** An image of square tiles, and which of them stands for what. */
export class Tileset {
  readonly grid: Readonly<TileGrid>;
  /** The frames of each animated tile in the rooms' art, by the tile that layers hold. */
  readonly animations: ReadonlyMap<number, readonly Frame[]>;
  /** @internal */
  readonly lease: Lease<NativeTileset>;

  private constructor(make: () => NativeTileset) {
    this.lease = new Lease(pool, make);
    this.animations = new Map(JSON.parse(this.lease.use((tileset) => tileset.animations())) as [number, Frame[]][]);
    this.grid = JSON.parse(this.lease.use((tileset) => tileset.grid())) as TileGrid;
  }

  /** The 16-pixel tileset that comes with delvegen. */
  static builtIn(): Tileset {
    return (builtIn ??= new Tileset(() => new (core().NativeTileset)()));
  }

  /** Reads a tileset written in TOML. `png` is the file that its `image` or `base` names. */
  static parse(toml: string, png?: Uint8Array | ArrayBuffer): Tileset {
    const [source, image] = [text(toml, "a tileset's text"), png && new Uint8Array(png).slice()];
    return new Tileset(() => new (core().NativeTileset)(source, image));
  }

  /** A tileset with the art of this dungeon's Tiled and LDtk rooms too. It serves every dungeon of that recipe. */
  withArt(dungeon: Dungeon): Tileset {
    return new Tileset(() => this.lease.use((tileset) => leaseOf(dungeon).use((one) => tileset.with_art(one))));
  }

  /** What it has no picture for, when it paints this dungeon. */
  warnings(dungeon: Dungeon): Warning[] {
    return JSON.parse(this.lease.use((tileset) => leaseOf(dungeon).use((one) => tileset.warnings(one)))) as Warning[];
  }

  /** The image, as a PNG file. */
  png(): Uint8Array<ArrayBuffer> {
    return this.lease.use((tileset) => tileset.png()) as Uint8Array<ArrayBuffer>;
  }

  /** The layers that draw a dungeon, bottom first. With `players`, they show no secret door, hidden room or trap. */
  paint(dungeon: Dungeon, options: { players?: boolean } & WarningOptions = {}): TileLayer[] {
    const { players = false } = options;
    report(this.warnings(dungeon), options);
    return this.lease.use((tileset) => leaseOf(dungeon).use((one) => tileset.paint(one, players))).map(copyLayer);
  }

  /** The same layers, once the doors with these ids have been opened. */
  paintOpened(dungeon: Dungeon, doors: readonly number[]): TileLayer[] {
    const ids = Uint32Array.from(doors);
    return this.lease.use((tileset) => leaseOf(dungeon).use((one) => tileset.paint_opened(one, ids))).map(copyLayer);
  }

  /** The same layers, as if the passages with these ids had never been dug. */
  paintWithout(dungeon: Dungeon, passages: readonly number[]): TileLayer[] {
    const ids = Uint32Array.from(passages);
    return this.lease.use((tileset) => leaseOf(dungeon).use((one) => tileset.paint_without(one, ids))).map(copyLayer);
  }
}

function copyLayer(layer: NativeLayer): TileLayer {
  return take(layer, ({ name, fullName, tiles }) => ({ name, fullName, tiles }) as TileLayer);
}

function write(format: Format, options: ExportOptions, run: (exporter: NativeExporter) => NativeFiles): Export {
  const { tileset, onWarning, ...plain } = options;
  if (tileset !== undefined && !(tileset instanceof Tileset))
    throw new TypeError("the tileset option must come from Tileset.parse");
  const made = native(() =>
    take(new (core().NativeExporter)(text(format, "a format"), toJson(plain)), (exporter) => {
      tileset?.lease.use((own) => exporter.use_tileset(own));
      return take(run(exporter), copyFiles);
    }),
  );
  report(made.warnings, { onWarning });
  return made;
}

function copyFiles(files: NativeFiles): Export {
  const list = JSON.parse(files.list()) as Pick<ExportedFile, "name" | "mediaType">[];
  const [file, ...companions] = list.map((entry, index) => {
    const bytes = files.bytes(index) as Uint8Array<ArrayBuffer>;
    return { ...entry, bytes, text: () => new TextDecoder().decode(bytes) };
  }) as [ExportedFile, ...ExportedFile[]];
  return { ...file, companions, warnings: JSON.parse(files.warnings()) as Warning[] };
}

/** Reads a native object, and frees it. */
function take<T extends { free(): void }, R>(object: T, read: (object: T) => R): R {
  try {
    return read(object);
  } finally {
    object.free();
  }
}
