// Pictures, editors' files and tilesets. They are a WebAssembly module of their own, which a game need not load.

import { saved, type Dungeon } from "./dungeon.js";
import { text } from "./error.js";
import { toJson } from "./json.js";
import { Lease, Pool } from "./lease.js";
import { WasmModule, type WasmSource } from "./wasm-module.js";
import * as glue from "./wasm/formats.js";

export type Format = "text" | "json" | "jsonl" | "png" | "svg" | "tmx" | "tmj" | "ldtk" | "uvtt";

export interface FormatInfo {
  name: Format;
  /** Without the dot. */
  extension: string;
  mediaType: string;
}

/** How to export. A format ignores the options that mean nothing to it. */
export interface ExportOptions {
  /** How a picture looks: `ink` by default, or `tiles` with a tileset. `tiles` is for PNG only. */
  style?: "ink" | "tiles" | "minimap";
  /** Whether to leave out secret doors, the corridors behind them, hidden rooms and traps. */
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
}

export interface TileLayer {
  name: "floor" | "terrain" | "shadows" | "walls" | "fixtures" | "things";
  /** A tile of the tileset for each tile of the map, row by row, or -1 for none. */
  tiles: Int16Array;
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

const exporters = new WasmModule(
  glue,
  () => new URL("./wasm/formats_bg.wasm", import.meta.url),
  "call `await initFormats()` first",
);
const pool = new Pool(8);
let builtIn: Tileset | undefined;

/**
 * Loads the exporters. A browser must await this once; Node loads on first use.
 * @param source `delvegen/formats.wasm`, if your bundler does not find that file by itself.
 */
export function initFormats(source?: WasmSource): Promise<void> {
  return exporters.load(source);
}

/** Every format. */
export function formats(): FormatInfo[] {
  return JSON.parse(exporters.exports.formats()) as FormatInfo[];
}

/** Turns a dungeon into a file. */
export function exportDungeon(dungeon: Dungeon, format: Format, options: ExportOptions = {}): Export {
  return write([dungeon], false, format, options);
}

/** Draws many dungeons side by side as one picture, each captioned with its seed. */
export function contactSheet(dungeons: readonly Dungeon[], format: "png" | "svg", options: ExportOptions = {}): Export {
  return write(dungeons, true, format, options);
}

/** An image of square tiles, and which of them stands for what. */
export class Tileset {
  readonly grid: Readonly<TileGrid>;
  /** @internal */
  readonly lease: Lease<glue.NativeTileset>;

  private constructor(toml?: string, png?: Uint8Array) {
    this.lease = new Lease(pool, () => new exporters.exports.NativeTileset(toml, png));
    this.grid = JSON.parse(this.lease.use((tileset) => tileset.grid())) as TileGrid;
  }

  /** The 16-pixel tileset that comes with delvegen. */
  static builtIn(): Tileset {
    return (builtIn ??= new Tileset());
  }

  /** Reads a tileset written in TOML. `png` is the file that its `image` or `base` names. */
  static parse(toml: string, png?: Uint8Array | ArrayBuffer): Tileset {
    return new Tileset(text(toml, "a tileset's text"), png && new Uint8Array(png).slice());
  }

  /** The image, as a PNG file. */
  png(): Uint8Array<ArrayBuffer> {
    return this.lease.use((tileset) => tileset.png()) as Uint8Array<ArrayBuffer>;
  }

  /** The layers that draw a dungeon, bottom first. With `players`, they show no secret door, hidden room or trap. */
  paint(dungeon: Dungeon, { players = false } = {}): TileLayer[] {
    const layers = this.lease.use((tileset) => tileset.paint(saved(dungeon), players));
    return layers.map((layer) => take(layer, ({ name, tiles }) => ({ name, tiles }) as TileLayer));
  }
}

function write(dungeons: readonly Dungeon[], isSheet: boolean, format: Format, options: ExportOptions): Export {
  const { tileset = Tileset.builtIn(), ...plain } = options;
  const isGiven = options.tileset !== undefined;
  if (!(tileset instanceof Tileset)) throw new TypeError("the tileset option must come from Tileset.parse");
  const saves = [dungeons].flat().map(saved);
  const files = tileset.lease.use((native) =>
    native.files(isGiven, saves, isSheet, text(format, "a format"), toJson(plain)),
  );
  const [file, ...companions] = files.map((native) => take(native, copyFile)) as [ExportedFile, ...ExportedFile[]];
  return { ...file, companions };
}

function copyFile({ name, media_type: mediaType, bytes }: glue.NativeFile): ExportedFile {
  return { name, mediaType, bytes: bytes as Uint8Array<ArrayBuffer>, text: () => new TextDecoder().decode(bytes) };
}

function take<T extends { free(): void }, R>(native: T, copy: (native: T) => R): R {
  try {
    return copy(native);
  } finally {
    native.free();
  }
}
