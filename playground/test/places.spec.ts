// Regions, themes, lakes and forks.

import { expect } from "@playwright/test";
import { Generator, type Point } from "delvegen";

import { linksOf } from "../src/map/gates.ts";
import { firstWith, presetText, test } from "./playground.ts";

const regions = new Generator("regions");

test("the form makes regions with their own layouts and themes, and a lake in one", async ({ app, page }) => {
  await app.visit();
  await app.type('[layout]\nkind = "accretion"\ncaverns = 0\n');
  await app.tab("Form");
  await app.unfold("Region");
  for (let count = 0; count < 2; count++) await app.button("Add to region").click();
  await app.unfold("Region", "cave", "Layout");
  const kind = app.field("region[1].layout.kind");
  await expect(kind).toHaveValue("accretion");
  await expect(kind.locator("option")).toHaveText(["bsp", "grid", "scatter", "caves", "accretion", "maze"]);
  await kind.selectOption("maze");
  await app.enter("region[1].theme", "crypt");
  await app.unfold("Region", "keep", "Layout");
  await app.enter("region[0].layout.cavern_theme", "crypt");

  await app.unfold("Terrain");
  await app.button("Add to terrain").click();
  await app.field("terrain[0].pattern").selectOption("lake");
  await app.field("terrain[0].blocks").check();
  for (const [key, text] of Object.entries({ name: "water", count: "1", regions: "keep", shallows: "mud" })) {
    await app.enter(`terrain[0].${key}`, text);
  }
  await expect(page.getByRole("alert")).toBeHidden();
  expect((await app.values()).region?.map(({ layout }) => layout)).toMatchObject([
    { kind: "accretion", caverns: 0, cavern_theme: "crypt" },
    { kind: "maze" },
  ]);
  const { rooms, breaches } = await app.dungeon();
  expect(new Set(rooms.map(({ region, theme }) => [region, theme].join()))).toEqual(
    new Set(["keep,keep", "cave,crypt"]),
  );
  expect(breaches.map(({ terrain }) => terrain)).toContain("water");

  await app.button("Reset region[1].layout.kind").click();
  await expect(kind).toHaveValue("accretion");
});

test("a region shows the keys of its own layout, and gets back one that it left", async ({ app, page }) => {
  await app.visit("preset=regions");
  await app.unfold("Region", "grotto", "Rooms");
  await app.unfold("Region", "grotto", "Layout");
  await expect(app.field("region[1].rooms.size")).toBeHidden();
  await app.field("region[1].layout.kind").selectOption("bsp");
  await expect(app.field("region[1].rooms.size")).toBeVisible();
  await app.field("region[1].layout.kind").selectOption("caves");
  expect(await app.recipe()).toBe(presetText("regions"));

  await app.button("Add to region").click();
  await app.settled();
  await expect(page.getByRole("alert")).toBeHidden();
  expect(new Set((await app.dungeon()).rooms.map(({ region }) => region)).size).toBe(4);
});

test("a tile's details name regions, forks and breaches, and a breach is wall before the terrain", async ({
  app,
  page,
}) => {
  const dungeon = firstWith(
    regions,
    ({ breaches, passages }) =>
      breaches.length > 0 &&
      passages.some(({ rooms }) => rooms.length === 3) &&
      passages.some(({ dead_ends }) => dead_ends.length > 0),
  );
  const fork = dungeon.passages.find(({ rooms }) => rooms.length === 3);
  const breach = dungeon.breaches[0]?.position ?? [0, 0];
  await app.visit(`preset=regions&seed=${dungeon.seed}`);
  const tiles: [Point | undefined, string][] = [
    [dungeon.exit, "Region tombsTheme crypt"],
    [fork?.tiles[0], `rooms ${fork?.rooms.slice(0, 2).join(", ") ?? ""} and ${fork?.rooms[2] ?? ""}`],
    [dungeon.passages.flatMap(({ dead_ends }) => dead_ends)[0], "a dead end"],
    [breach, "has taken the wall"],
  ];
  for (const [tile, text] of tiles) {
    await app.hover(dungeon, tile ?? [0, 0]);
    await expect(app.field("Tile")).toContainText(text);
  }
  await page.getByRole("radio", { name: "Locks" }).check();
  await app.hover(dungeon, breach);
  await expect(app.field("Tile")).toHaveText(`Wall ${breach.join(", ")}`);
});

test("the graph joins each two rooms of a fork, and a lock bars only the ways through its door", () => {
  const { passages, doors } = firstWith(regions, (one) => one.passages.some(({ rooms }) => rooms.length === 3));
  const forks = passages.filter(({ rooms }) => rooms.length === 3).slice(0, 1);
  const [a, b, c] = forks[0]?.rooms ?? [];
  const locked = doors.map((door) => ({ ...door, key: door.room === c ? "red" : null }));
  expect(linksOf({ passages: forks, doors: locked, warps: [] })).toMatchObject([
    { rooms: [a, b], key: null },
    { rooms: [a, c], key: "red" },
    { rooms: [b, c], key: "red" },
  ]);
});
