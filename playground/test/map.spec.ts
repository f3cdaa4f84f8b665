import { expect } from "@playwright/test";
import { Generator, Tile, type Dungeon, type Point } from "delvegen";
import { keyColours } from "delvegen/formats";

import { firstWith, test } from "./playground.ts";

const bsp = new Generator("bsp");

/** The keys without which a tile cannot be reached, found by playing without each. */
function keysTo(dungeon: Dungeon, goal: Point): string[] {
  const isNeeded = (lacking: string): boolean => {
    const [seen, held, shut] = [new Set([dungeon.index(...dungeon.start)]), new Set<string>(), [] as Point[]];
    const open = [dungeon.start];
    for (const [x, y] of open) {
      const key = dungeon.entityAt(x, y)?.key;
      if (key && key !== lacking) held.add(key);
      for (const to of [...shut.splice(0), [x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]] as Point[]) {
        const lock = dungeon.doorAt(...to)?.key;
        if (dungeon.tileAt(...to) === Tile.Wall || seen.has(dungeon.index(...to))) continue;
        const isShut = typeof lock === "string" && !held.has(lock);
        if (!isShut) seen.add(dungeon.index(...to));
        (isShut ? shut : open).push(to);
      }
    }
    return !seen.has(dungeon.index(...goal));
  };
  return dungeon.entities.flatMap(({ key }) => key ?? []).filter(isNeeded);
}

test("hovering shows what is on a tile", async ({ app }) => {
  const dungeon = firstWith(bsp, (one) => keysTo(one, one.exit).includes("red"));
  await app.visit(`preset=bsp&seed=${dungeon.seed}`);
  await app.hover(dungeon, dungeon.exit);
  await expect(app.field("Tile")).toContainText(/the exit.*boss.*on the main path.*Needs .*red key/);
  await app.hover(dungeon, dungeon.doors.find(({ key }) => key === "red")?.tiles[0] ?? [0, 0]);
  await expect(app.field("Tile")).toContainText("locked, red key");
});

test("each overlay and each stage changes the picture", async ({ app, page }) => {
  await app.visit("preset=bsp&seed=3");
  const pictures = [await app.picture()];
  for (const overlay of ["Roles", "Graph", "Main path", "Depth", "Intensity", "Lock zones"]) {
    await app.button(overlay).click();
    pictures.push(await app.picture());
    if (overlay === "Lock zones") await expect(app.field("Legend")).toContainText("red lock");
    await app.button(overlay).click();
  }
  await page.getByRole("radio", { name: "Rooms" }).check();
  for (let stage = 0; stage < 5; stage++) {
    pictures.push(await app.picture());
    await page.keyboard.press("ArrowRight");
  }
  expect(new Set(pictures).size).toBe(12);
  expect(await app.picture()).toBe(pictures[0]);
});

test("a room needs the keys that it takes to fetch its keys too", async ({ app }) => {
  const text = `[layout]
kind = "graph"
links = [["gate", "hall"], ["hall", "side"], ["hall", "end"]]
node = [{ name = "end", exit = true }]
door = [
  { between = ["hall", "side"], kind = "locked", key = "iron", key_in = "gate" },
  { between = ["hall", "end"], kind = "locked", key = "gold", key_in = "side" },
]`;
  await app.visit();
  await app.type(text);
  const dungeon = await app.dungeon();
  await app.hover(dungeon, dungeon.exit);
  await expect(app.field("Tile")).toContainText("Needs iron key, gold key");
});

test("lock zones, rings and the legend have the colours of the keys' pictures", async ({ app }) => {
  await app.visit();
  await app.type('[locks]\ncount = 2\nkeys = ["ruby", "emerald"]');
  await app.button("Lock zones").click();
  const colours = keyColours(await app.dungeon());
  for (const [key, strongest] of [
    ["ruby", 0],
    ["emerald", 1],
  ] as const) {
    const colour = colours.get(key) ?? "";
    const channels = [...Buffer.from(colour.slice(1), "hex")];
    expect(channels.indexOf(Math.max(...channels))).toBe(strongest);
    const swatch = app.field("Legend").getByText(`${key} lock`).locator("i");
    await expect(swatch).toHaveCSS("background-color", `rgb(${channels.join(", ")})`);
    expect((await app.frame()).strokes).toContain(colour);
  }
});

test("an early stage shows nothing of a later one", async ({ app, page }) => {
  await app.visit();
  const dungeon = bsp.generate(1);
  const lock = dungeon.doors.find(({ key }) => key !== null)?.tiles[0] ?? [0, 0];
  await page.getByRole("radio", { name: "Rooms" }).check();
  await app.hover(dungeon, lock);
  await expect(app.field("Tile")).toHaveText(`Wall ${lock.join(", ")}`);
  await app.hover(dungeon, dungeon.exit);
  await expect(app.field("Tile")).toContainText("Room");
  await expect(app.field("Tile")).not.toContainText(/exit|boss|Entity|Terrain|Depth|Needs/);
  await expect(app.field("Figures")).toContainText("Loops –Dead ends –Steps to win –");
  for (const overlay of ["Main path", "Lock zones"]) await app.button(overlay).click();
  await expect(app.field("Legend")).not.toContainText("red lock");
  const frame = await app.frame();
  expect(frame.labels).toEqual([]);
  for (const colour of keyColours(dungeon).values()) expect(frame.strokes).not.toContain(colour);

  // Passages and furniture differ between these two, and the rooms do not.
  const plain = { width: 60, height: 30, corridors: { loops: 0 } };
  const busy = { ...plain, corridors: { loops: 1 }, spawn: [{ kind: "chest", count: 9 }] };
  const floors = (one: Dungeon): string => String(one.tiles.map((tile) => Number(tile === Tile.Floor)));
  const { seed } = firstWith(
    new Generator(plain),
    (one) => floors(one) === floors(new Generator(busy).generate(one.seed)),
  );
  await app.enter("Seed", String(seed));
  const pictures = [];
  for (const recipe of [plain, busy]) {
    await app.type(JSON.stringify(recipe));
    pictures.push(await app.picture());
  }
  expect(pictures[1]).toBe(pictures[0]);
});

test("a map of 1024 x 1024 pans and zooms", async ({ app, page }) => {
  await app.visit();
  await app.type("width = 1024\nheight = 1024");
  await expect(app.field("Figures")).toContainText("1024 × 1024");
  await page.mouse.move(900, 300);
  const before = await app.pointed();
  for (let turn = 0; turn < 6; turn++) await page.mouse.wheel(0, -250);
  await page.mouse.move(901, 300);
  const [x = 0, y = 0] = await app.pointed();
  expect(Math.hypot(x - (before[0] ?? 0), y - (before[1] ?? 0))).toBeLessThan(2);

  // By now a tile is about 12 pixels.
  await page.mouse.down();
  await page.mouse.move(661, 300, { steps: 4 });
  await page.mouse.up();
  await page.mouse.move(901, 300);
  const [panned = 0] = await app.pointed();
  expect(panned - x).toBeGreaterThan(15);
  expect(panned - x).toBeLessThan(25);

  await app.button("Fit the map").click();
  await page.mouse.move(900, 300);
  expect(await app.pointed()).toEqual(before);
});

test("the keyboard alone changes the seed, explores the map and moves a slider", async ({ app, page }) => {
  await app.visit();
  const tabTo = async (target: typeof app.map): Promise<void> => {
    for (let press = 0; press < 60; press++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press("Tab");
    }
    throw new Error("Tab does not get there");
  };
  await tabTo(app.button("Next seed"));
  await page.keyboard.press("Enter");
  await expect(app.field("Seed")).toHaveValue("2");
  await tabTo(app.map);
  await page.keyboard.press("ArrowRight");
  const [x = 0, y] = await app.pointed();
  await page.keyboard.press("d");
  expect(await app.pointed()).toEqual([x + 1, y]);
  await tabTo(app.field("width slider"));
  await page.keyboard.press("ArrowRight");
  await expect(app.field("Figures")).toContainText("81 × 40");
});
