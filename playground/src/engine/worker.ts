// Everything that touches WebAssembly runs here, so that the page never waits for it.

import { expose, transfer } from "comlink";
import { Generator, init, Player, Recipe, type Dungeon, type Point, type Warning } from "delvegen";
import {
  exportDungeon,
  formats,
  readFile,
  Tileset,
  type Export,
  type ExportOptions,
  type Format,
} from "delvegen/formats";
import * as tools from "delvegen/tools";
import { zipSync } from "fflate";

import { loadAtlas, type Atlas } from "../map/atlas.ts";
import { compose } from "../map/compose.ts";
import type { Schema } from "../recipe/schema.ts";
import { keepFaultsWhole } from "./fault.ts";
import { toLevel, type Level, type Source } from "./level.ts";
import { takeTurn, type Turn } from "./turn.ts";

const THUMBNAIL_PIXELS = 640;
/** A search reports back this often. */
const SLICE_MS = 120;

export interface Thumbnail {
  seed: string;
  image: ImageBitmap;
  rooms: number;
  walk: number;
}

let loading: Promise<Atlas> | undefined;
let prepared: { text: string; generator: Generator } | undefined;
let player: Player | undefined;

/** The page shows warnings itself, so the console need not. */
const QUIET = { onWarning: (): void => undefined };

function ready(): Promise<Atlas> {
  return (loading ??= init().then(() => loadAtlas(Tileset.builtIn())));
}

function generatorOf(text: string): Generator {
  if (prepared?.text !== text) prepared = { text, generator: new Generator(Recipe.parse(text), QUIET) };
  return prepared.generator;
}

function dungeonOf({ text, seed, saved }: Source): Dungeon {
  return saved === undefined ? generatorOf(text).generate(seed) : tools.loadDungeon(saved);
}

/** An export as one file. With companions, that is a zip. */
function toFile(made: Export): File {
  if (made.companions.length === 0) return new File([made.bytes], made.name, { type: made.mediaType });
  const entries = Object.fromEntries([made, ...made.companions].map(({ name, bytes }) => [name, bytes]));
  return new File([zipSync(entries)], `${made.name}.zip`, { type: "application/zip" });
}

const api = {
  async library() {
    const atlas = await ready();
    return { atlas, presets: Recipe.presets(), schema: tools.recipeSchema() as Schema, formats: formats() };
  },

  async level(source: Source, stage: number): Promise<Level> {
    await ready();
    const warnings = source.saved === undefined ? generatorOf(source.text).warnings : [];
    const level = toLevel(dungeonOf(source), source, stage, warnings);
    const arrays = [level.tiles, level.terrain, level.walkable, level.roomIds, level.passageIds];
    const buffers = [...arrays, ...level.layers.map((layer) => layer.tiles)].map((array) => array.buffer);
    return transfer(level, buffers);
  },

  async startWalk(source: Source): Promise<Turn> {
    await ready();
    player = new Player(dungeonOf(source));
    return takeTurn(player);
  },

  async step(direction: Point): Promise<Turn> {
    await ready();
    if (!player) throw new Error("its worker was stopped; start a new one");
    return takeTurn(player, direction);
  },

  /** What a file holds: a saved dungeon, or a recipe, which the editor shows with any error in place. */
  async open(file: File): Promise<Partial<Source>> {
    await ready();
    const { kind, text } = readFile(new Uint8Array(await file.arrayBuffer()));
    if (kind === "recipe") return { text: text.replaceAll(/\r\n?/g, "\n") };
    const dungeon = tools.loadDungeon(text);
    return { text: tools.toToml(dungeon.givenRecipe), seed: String(dungeon.seed), saved: text };
  },

  async download(source: Source, format: Format, options: ExportOptions): Promise<{ file: File; warnings: Warning[] }> {
    await ready();
    const made = exportDungeon(dungeonOf(source), format, { ...options, ...QUIET });
    return { file: toFile(made), warnings: made.warnings };
  },

  async survey(text: string, seeds: number): Promise<tools.SurveyReport> {
    await ready();
    return tools.survey(generatorOf(text), { to: seeds });
  },

  /** Searches for a short while. Gives a seed if it found one, and the seed to go on from. */
  async find(text: string, where: string, from: number, to: number): Promise<{ seed?: string; next: number }> {
    await ready();
    const generator = generatorOf(text);
    const conditions = where.trim() ? [where] : [];
    const deadline = performance.now() + SLICE_MS;
    let next = from;
    for (let span = 1; next < to && performance.now() < deadline; span *= 2) {
      const end = Math.min(to, next + span);
      const [seed] = tools.search(generator, conditions, { from: next, to: end, limit: 1 });
      if (seed !== undefined) return { seed: String(seed), next: Number(seed) + 1 };
      next = end;
    }
    return { next };
  },

  async thumbnail(text: string, seed: string): Promise<Thumbnail> {
    const atlas = await ready();
    const dungeon = generatorOf(text).generate(seed);
    const { width, height } = dungeon;
    const side = Math.max(width, height);
    const sheet = atlas.findLast(({ size }) => size * side <= THUMBNAIL_PIXELS) ?? atlas[0];
    const layers = Tileset.builtIn().paint(dungeon, QUIET);
    const pixels = compose({ width, height, layers }, sheet, { x: 0, y: 0, width, height });
    const resizeWidth = Math.ceil(pixels.width * Math.min(1, THUMBNAIL_PIXELS / side));
    const image = await createImageBitmap(pixels, { resizeWidth, resizeQuality: "high" });
    const { rooms = 0, walk = 0 } = tools.metrics(dungeon);
    return transfer({ seed, image, rooms, walk }, [image]);
  },
};

export type Api = typeof api;

keepFaultsWhole();
expose(api);
