import { expect } from "@playwright/test";
import { Generator } from "delvegen";

import { lockedOut, route } from "../../bindings/js/test/support/route.ts";
import { test } from "./playground.ts";

const bsp = new Generator("bsp");

test("hovering shows what is on a tile", async ({ app }) => {
  await app.visit("preset=bsp&seed=3");
  const dungeon = bsp.generate(3);
  await app.hover(dungeon, dungeon.exit);
  await expect(app.field("Tile")).toContainText(/the exit.*boss.*on the main path.*Needs red key/);
  await app.hover(dungeon, dungeon.doors.find(({ key }) => key === "red")?.tiles[0] ?? [0, 0]);
  await expect(app.field("Tile")).toContainText("locked, red key");
});

test("each overlay and each stage changes the picture", async ({ app, page }) => {
  await app.visit("preset=bsp&seed=3");
  const pictures = [await app.picture()];
  for (const overlay of ["Roles", "Graph", "Main path", "Depth", "Lock zones"]) {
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
  expect(new Set(pictures).size).toBe(11);
  expect(await app.picture()).toBe(pictures[0]);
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

test("a walk is barred by a lock, and won with the keys", async ({ app, page }) => {
  const { seed, key, presses } = lockedOut((one) => bsp.generate(one));
  await app.visit(`preset=bsp&seed=${seed}`);
  await app.button("Walk").click();
  for (const press of presses) await page.keyboard.press(press);
  const hud = page.getByRole("group", { name: "Walk" });
  await expect(hud).toContainText(`This door needs the ${key} key.Steps: ${presses.length - 1}`);

  await page.keyboard.press("Escape");
  await app.button("Walk").click();
  const dungeon = bsp.generate(seed);
  const way = route(dungeon, dungeon.exit);
  for (const press of way) await page.keyboard.press(press);
  await expect(hud).toContainText(`You reach the exit in ${way.length} steps. The shortest way takes ${way.length}.`);
  await expect(hud).toContainText("red");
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

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("everything fits, and the walk has buttons", async ({ app, page }) => {
    await app.visit();
    for (const view of ["Gallery", "Survey", "Map"]) {
      await app.tab(view);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    for (const part of [app.map, app.field("width slider"), app.button("Download")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await app.button("Walk").tap();
    for (const way of ["up", "left", "down", "right"]) await app.button(`Step ${way}`).tap();
    await expect(page.getByRole("group", { name: "Walk" })).toContainText(/Steps: [1-4]/);
  });
});
