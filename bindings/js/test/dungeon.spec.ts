import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";

import { expect, test } from "@playwright/test";
import { DelvegenError, Generator, NO_MASK, Recipe, Tile, type Dungeon } from "delvegen";
import { loadDungeon, metrics, search, survey, verify } from "delvegen/tools";

import { catalogue } from "./support/catalogue.js";
import { route } from "./support/route.js";

const bsp = new Generator("bsp");

test("the seed catalogue has its native hashes", () => {
  expect(catalogue.length).toBeGreaterThan(10);
  const hashes = catalogue.map(({ preset, seed, overrides }) => {
    const saved = new Generator(Recipe.preset(preset).with(...overrides)).generate(seed).toJsonText();
    return createHash("sha256").update(saved).digest("hex");
  });
  expect(hashes).toEqual(catalogue.map(({ hash }) => hash));
});

test("a seed is a number, a bigint or text", () => {
  expect([42, 42n, "42"].map((seed) => bsp.generate(seed).seed)).toEqual([42n, 42n, 42n]);
  expect(bsp.generate("18446744073709551615").seed).toBe(2n ** 64n - 1n);
  expect(bsp.generate(0.5).seed).toBe(bsp.generate("0.5").seed);
  expect(bsp.generate(-1).seed).toBe(bsp.generate("-1").seed);
  for (const seed of [NaN, undefined, null, 2 ** 60]) expect(() => bsp.generate(seed as number)).toThrow(/seed/);
});

for (const { name } of Recipe.presets()) {
  test(`the layers and records of ${name} agree with its saved rows`, () => {
    const dungeon = new Generator(name).generate(3);
    const { tiles, terrain } = dungeon.toJSON();
    const walls = dungeon.wallMasks("edges");
    const breached = new Set(dungeon.breaches.map(({ position }) => dungeon.index(...position)));
    const wrong = [...dungeon.tiles.keys()].filter((index) => {
      const [x, y] = [index % dungeon.width, Math.floor(index / dungeon.width)];
      const tile = dungeon.tileAt(x, y);
      const isBlocked = tile === Tile.Wall || dungeon.terrainAt(x, y)?.blocks || dungeon.entityAt(x, y)?.blocks;
      return (
        tiles[y]?.[x] !== "#.+D"[tile] ||
        (terrain.rows[y]?.[x] ?? " ") !== (dungeon.terrainAt(x, y)?.symbol ?? " ") ||
        (dungeon.roomAt(x, y) !== undefined) !== (tile === Tile.Floor && !breached.has(index)) ||
        (dungeon.doorAt(x, y) !== undefined) !== (tile === Tile.Door) ||
        (dungeon.passageIds[index] !== -1) !== tile >= Tile.Corridor ||
        (walls[index] !== NO_MASK) !== (tile === Tile.Wall) ||
        dungeon.isWalkable(x, y) === Boolean(isBlocked)
      );
    });
    expect(wrong).toEqual([]);
    const { rooms, doors, passages, entities, grid } = dungeon;
    const saved = dungeon.toJSON();
    expect({ rooms, doors, passages, entities }).toMatchObject({
      rooms: saved.rooms,
      doors: saved.doors,
      passages: saved.passages,
      entities: saved.entities,
    });
    expect(grid).toEqual(saved.grid);
    const runs = saved.breaches?.map(([x, y, length]) =>
      Array.from({ length }, (_, along) => dungeon.index(x + along, y)),
    );
    expect([...breached]).toEqual(runs?.flat() ?? []);
    expect(passages.flatMap(({ dead_ends }) => dead_ends)).toHaveLength(metrics(dungeon).corridor_ends ?? -1);
    expect(rooms.filter((room) => room.dead_end && !room.hidden)).toHaveLength(metrics(dungeon).dead_ends ?? -1);
    expect(doors.every((door) => rooms[door.room]?.passages.includes(door.passage))).toBe(true);
    expect(dungeon.roomAt(...dungeon.start)?.id).toBe(dungeon.mainPath[0]);
    expect(dungeon.lockZones.flatMap((zone) => zone.rooms)).toHaveLength(dungeon.rooms.length);
    // `route` knows only plain locks.
    const hasGates = doors.some(({ way }) => way !== "both") || passages.some((one) => one.crossed_with !== null);
    expect(hasGates ? dungeon.winningSteps : route(dungeon, dungeon.exit)).toHaveLength(metrics(dungeon).walk ?? -1);
    expect(verify(dungeon)).toBeNull();
  });
}

test("outside the map, all is wall", () => {
  const dungeon = bsp.generate(1);
  const [x, y] = dungeon.start;
  expect([dungeon.tileAt(x + 0.5, y + 0.5), dungeon.tileAt(x + dungeon.width, y - 1)]).toEqual([Tile.Floor, Tile.Wall]);
  expect([dungeon.roomAt(-1, 0), dungeon.isWalkable(NaN, 0)]).toEqual([undefined, false]);
});

test("autotile layers follow their options", () => {
  const dungeon = bsp.generate(1);
  const secret = dungeon.index(...(dungeon.doors.find((door) => door.kind === "secret")?.tiles[0] ?? [0, 0]));
  expect(dungeon.wallMasks()[secret]).toBe(NO_MASK);
  expect(dungeon.wallMasks("blob", { hideSecretDoors: true })[secret]).toBeLessThan(47);
  expect([dungeon.wallMasks("blob_mask")[0], dungeon.wallMasks("blob", { skipRock: true })[0]]).toEqual([255, NO_MASK]);
  expect(new Set(dungeon.wallKinds())).toEqual(new Set([0, 1, 2]));
  expect(new Set(dungeon.floorVariants(3))).toEqual(new Set([0, 1, 2]));
  expect(dungeon.terrainMasks().map((mask) => Number(mask !== NO_MASK))).toEqual(dungeon.terrain.map(Math.sign));
  expect(() => dungeon.wallMasks("wang" as never)).toThrow(DelvegenError);
  expect(() => dungeon.floorVariants(256)).toThrow(RangeError);
});

test("a saved dungeon opens whole, and a damaged one says so", () => {
  const dungeon = bsp.generate("crypt");
  for (const text of [dungeon.toJsonText(), JSON.stringify(dungeon, null, 2), JSON.stringify(dungeon)]) {
    const opened = loadDungeon(text);
    expect([opened.toJsonText(), opened.seed, opened.tiles]).toEqual([
      dungeon.toJsonText(),
      dungeon.seed,
      dungeon.tiles,
    ]);
  }
  expect(new Generator(dungeon.givenRecipe).generate(dungeon.seed).toJsonText()).toBe(dungeon.toJsonText());
  expect(() => loadDungeon(dungeon.toJsonText().slice(0, 5000))).toThrow(DelvegenError);
  const keyless = { ...dungeon.toJSON(), entities: dungeon.entities.filter(({ key }) => key === null) };
  expect(verify(loadDungeon(JSON.stringify(keyless)))?.guarantee).toMatch(/winnable|locks/);
});

test("a search finds the seeds that a survey counts", () => {
  const rooms = survey(bsp, { from: 100, to: 200 }).metrics.find(({ name }) => name === "rooms");
  const seeds = search(bsp, `rooms == ${rooms?.max.value ?? 0}`, { from: 100, to: 200, limit: 100 });
  expect([seeds.length, String(seeds[0])]).toEqual([rooms?.bins.at(-1)?.count, rooms?.max.seed]);
  expect(() => search(bsp, "roms > 1")).toThrow("rooms");
  expect(() => survey(bsp, { from: -1 })).toThrow(RangeError);
});

test("dungeons and generators that are kept stay whole while others are made", () => {
  const made = (level: number): Dungeon =>
    new Generator(Recipe.preset("grid").with({ level: level % 5 })).generate(level);
  const kept = Array.from({ length: 100 }, (_, level) => made(level));
  const early = made(0).tiles;
  const copy = early.slice();
  new Generator({ width: 2000, height: 2000 }).generate(1);
  expect(kept.map((dungeon) => dungeon.toJsonText())).toEqual(kept.map((_, level) => made(level).toJsonText()));
  expect(early).toEqual(copy);
});

test("memory stays flat over a million dungeons in one loop", () => {
  const script = `
    import { Generator } from "delvegen";
    const generator = new Generator({ width: 80, height: 40 });
    const marks = [];
    for (let seed = 1; seed <= 1e6; seed++) {
      generator.generate(seed).tiles;
      if (seed % 100 === 0) new Generator({ level: seed % 7 });
      if (seed % 2e5 === 0) {
        gc();
        const { heapUsed, external, arrayBuffers } = process.memoryUsage();
        marks.push((heapUsed + external - arrayBuffers) / 2 ** 20);
      }
    }
    console.log(JSON.stringify(marks));`;
  const flags = ["--expose-gc", "--no-concurrent-array-buffer-sweeping", "--input-type=module"];
  const output = execFileSync(process.execPath, [...flags, "--eval", script], { encoding: "utf8" });
  const mebibytes = JSON.parse(output) as number[];
  // A leak of four bytes a dungeon would show.
  expect(Math.max(...mebibytes) - Math.min(...mebibytes), output).toBeLessThan(3);
});
