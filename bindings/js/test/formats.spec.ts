import { readFileSync } from "node:fs";

import { expect, test } from "@playwright/test";
import { DelvegenError, Generator, Tile } from "delvegen";
import { contactSheet, exportDungeon, formats, keyColours, readFile, Tileset, type Format } from "delvegen/formats";
import { loadDungeon } from "delvegen/tools";

const dungeon = new Generator("bsp").generate(42);

/** How each format starts. The type makes this list follow `Format`, and the test makes it follow the core. */
const OPENINGS: Record<Format, RegExp> = {
  text: /#/,
  json: /^\{\n {2}"format": 2/,
  jsonl: /^\{"format":2/,
  png: /^.PNG/,
  svg: /^<svg/,
  tmx: /<map /,
  tmj: /"tilesets"/,
  ldtk: /"defs"/,
  uvtt: /"line_of_sight"/,
  dot: /graph /,
};

test("every format exports", () => {
  expect(formats().map(({ name }) => name)).toEqual(Object.keys(OPENINGS));
  for (const { name, extension, mediaType } of formats()) {
    const file = exportDungeon(dungeon, name, { name: "地牢", scale: 8 });
    expect([file.name, file.mediaType]).toEqual([`地牢.${extension}`, mediaType]);
    expect(OPENINGS[name].test(file.text()), name).toBe(true);
    for (const companion of file.companions) expect(file.text()).toContain(companion.name);
  }
  expect(exportDungeon(dungeon, "tmx").companions.map(({ bytes }) => bytes)).toContainEqual(Tileset.builtIn().png());
});

test("options reach the exporters, and wrong ones are refused", () => {
  expect(exportDungeon(dungeon, "text", { players: true }).text()).not.toBe(exportDungeon(dungeon, "text").text());
  expect(() => exportDungeon(dungeon, "svg", { style: "tiles" })).toThrow(DelvegenError);
  expect(() => exportDungeon(dungeon, "svg", { stlye: "ink" } as never)).toThrow("stlye");
  expect(() => exportDungeon(dungeon, "gif" as never)).toThrow("png");
  expect(contactSheet([dungeon, dungeon], "svg", { style: "minimap" }).text()).toMatch(/^<svg/);
  expect(() => contactSheet([], "svg")).toThrow("at least one");
});

test("a tileset paints layers of its own tiles", () => {
  const tileset = Tileset.builtIn();
  const layers = tileset.paint(dungeon);
  expect(layers.map(({ name }) => name)).toEqual(["floor", "terrain", "shadows", "walls", "fixtures", "things"]);
  expect(layers[0]?.tiles.map((tile) => Number(tile >= 0))).toEqual(
    Int16Array.from(dungeon.tiles, (tile) => Number(tile !== Tile.Wall)),
  );
  expect(layers.every(({ tiles }) => tiles.every((tile) => tile < tileset.grid.columns * tileset.grid.rows))).toBe(
    true,
  );
  expect(tileset.paint(dungeon, { players: true })).not.toEqual(layers);
});

test("a tileset of one's own is used", () => {
  const own = Tileset.parse('image = "own.png"\ntile_size = 32\nfloor = 1\nwall = 2\n', Tileset.builtIn().png());
  expect(own.grid.tileSize).toBe(32);
  expect(new Set(own.paint(dungeon)[0]?.tiles)).toEqual(new Set([-1, 1]));
  expect(JSON.parse(exportDungeon(dungeon, "tmj", { tileset: own }).text())).toMatchObject({ tilewidth: 32 });
  expect(() => Tileset.parse("image = 3")).toThrow(DelvegenError);
});

test("a file's bytes are a recipe, a saved dungeon, or refused", () => {
  expect(readFile(Buffer.from("\ufeffwidth = 40", "utf16le"))).toEqual({ kind: "recipe", text: "width = 40" });
  expect(readFile(exportDungeon(dungeon, "json").bytes.buffer).kind).toBe("dungeon");
  expect(() => readFile(exportDungeon(dungeon, "svg").bytes)).toThrow(DelvegenError);
  expect(() => readFile("width = 40" as never)).toThrow(TypeError);
});

test("each key has the colour of its pictures", () => {
  const colours = keyColours(dungeon);
  expect([...colours.keys()]).toEqual(dungeon.entities.flatMap(({ key }) => key ?? []).sort());
  for (const colour of colours.values()) expect(exportDungeon(dungeon, "svg").text()).toContain(colour);
});

test("a passage that is left out is painted as wall", () => {
  const wallsWithout = (passages: number[]): Int16Array | undefined =>
    Tileset.builtIn()
      .paintWithout(dungeon, passages)
      .find(({ name }) => name === "walls")?.tiles;
  const door = dungeon.doors.find(({ kind }) => kind !== "secret")?.tiles[0] ?? [0, 0];
  const index = dungeon.index(...door);
  expect(wallsWithout([])?.[index]).toBe(-1);
  expect(wallsWithout([dungeon.passageIds[index] ?? 0])?.[index]).toBeGreaterThanOrEqual(0);
});

test("a level is painted in its rooms' art", () => {
  const saved = new URL("../../../crates/delvegen/tests/format-2/tomb.json", import.meta.url);
  const level = new Generator(loadDungeon(readFileSync(saved, "utf8")).givenRecipe).generate(1);
  const tileset = Tileset.builtIn().withArt(level);
  const door = level.doors.findIndex(({ kind }) => kind === "closed");
  const [shut, opened] = [tileset.paint(level), tileset.paintOpened(level, [door])].map((layers) => [
    ...(layers.find(({ fullName }) => fullName === "art decor")?.tiles ?? []),
  ]);
  expect(shut?.some((tile) => tileset.animations.get(tile)?.length === 2)).toBe(true);
  expect(opened).not.toEqual(shut);
  expect(exportDungeon(level, "tmj").companions).toHaveLength(3);
});
