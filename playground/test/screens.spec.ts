// What is drawn where, on a desktop and on a phone. The screenshots go to test-results/.

import { expect } from "@playwright/test";
import { Generator, Recipe } from "delvegen";

import { overlaps, type Box } from "../src/map/box.ts";
import { firstWith, PHONE, test, type Playground } from "./playground.ts";

async function covers(app: Playground): Promise<Box[]> {
  const shown = await app.page.locator(".map > :not(canvas)").filter({ visible: true }).all();
  return Promise.all(shown.map((element) => app.boxOf(element)));
}

async function expectWholeMapClear(app: Playground): Promise<void> {
  const [drawn, screen] = [await app.mapBox(), await app.boxOf(app.map)];
  // Its edges are rounded to pixels.
  const inner = { x: drawn.x + 1, y: drawn.y + 1, width: drawn.width - 2, height: drawn.height - 2 };
  expect((await covers(app)).filter((cover) => overlaps(cover, inner))).toEqual([]);
  const margins = [inner.x, inner.y, screen.width - inner.x - inner.width, screen.height - inner.y - inner.height];
  expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test("labels name the stairs, and cover no other label, key, lock or button", async ({ app, page }) => {
      await app.visit();
      for (const { name } of Recipe.presets()) {
        for (const seed of [0, 6, 25]) {
          await app.visit(`preset=${name}&seed=${seed}`);
          await expect(app.field("Seed")).toHaveValue(String(seed));
          const dungeon = new Generator(name).generate(seed);
          const [drawn, { labels }] = [await app.mapBox(), await app.frame()];
          const zoom = drawn.width / dungeon.width;
          const keys = dungeon.entities.flatMap(({ key, x, y }) => (key === null ? [] : [[x, y]]));
          const locks = dungeon.doors.flatMap(({ key, tiles }) => (key === null ? [] : tiles));
          const tiles = [...keys, ...locks, dungeon.start, dungeon.exit].map(([x = 0, y = 0]) => ({
            ...{ x: drawn.x + x * zoom + 1, y: drawn.y + y * zoom + 1, width: zoom - 2, height: zoom - 2 },
          }));
          const others = [...labels, ...tiles, ...(await covers(app))];
          const covering = labels.filter((label) => others.some((other) => other !== label && overlaps(label, other)));
          expect(covering, `${name} ${seed}`).toEqual([]);
          expect(labels.flatMap(({ text }) => text.split(" · "))).toEqual(expect.arrayContaining(["start", "exit"]));
          if (seed === 0) await page.screenshot({ path: `test-results/screens/${device}-${name}.png` });
        }
      }
    });

    test("a fitted map lies under no card or button", async ({ app, page }) => {
      await app.visit();
      if (device === "phone") await app.button("Overlays and stages").click();
      await app.button("Lock zones").click();
      await page.getByRole("radio", { name: "Locks" }).check();
      const { width, height } = await app.boxOf(app.map);
      // A map of the screen's own shape would reach into every corner.
      await app.open(
        "full.toml",
        `width = ${Math.round(width / 8)}\nheight = ${Math.round(height / 8)}\nlocks.count = 3`,
      );
      await expectWholeMapClear(app);
      await page.screenshot({ path: `test-results/screens/${device}-stage.png` });
      await app.button("Walk").click();
      await app.settled();
      await page.screenshot({ path: `test-results/screens/${device}-walk.png` });
      await app.button("Fit the map").click();
      await expectWholeMapClear(app);
    });
  });
}

test.describe("with a finger", () => {
  test.use(PHONE);

  test("the map has half the screen, or more in a walk, and nothing sticks out", async ({ app, page }) => {
    await app.visit();
    for (const view of ["Gallery", "Survey", "Map"]) {
      await app.tab(view);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
    for (const part of [app.map, app.field("width slider"), app.button("Download"), app.button("Undo")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect((await app.boxOf(app.map)).height).toBeGreaterThanOrEqual(360);
    await app.button("Walk").tap();
    expect((await app.boxOf(app.map)).height).toBeGreaterThan(600);
  });

  test("a tap shows a tile's details, a drag does not, and a held button keeps walking", async ({ app, page }) => {
    const hasSpace = ({ start: [x, y], walkable, width }: ReturnType<Generator["generate"]>): boolean =>
      [1, 2, 3].every((step) => walkable[y * width + x + step]);
    await app.visit(`seed=${firstWith(new Generator("bsp"), hasSpace).seed}`);
    const session = await page.context().newCDPSession(page);
    const touch = (
      type: "touchStart" | "touchMove" | "touchEnd",
      ...touchPoints: { x: number; y: number }[]
    ): Promise<unknown> => session.send("Input.dispatchTouchEvent", { type, touchPoints });

    const before = await app.picture();
    await touch("touchStart", { x: 200, y: 280 });
    for (const x of [190, 170, 140]) await touch("touchMove", { x, y: 280 });
    await touch("touchEnd");
    expect(await app.picture()).not.toBe(before);
    await expect(app.field("Tile")).toBeHidden();
    await page.touchscreen.tap(200, 280);
    await expect(app.field("Tile")).toBeVisible();
    await page.touchscreen.tap(200, 280);
    await expect(app.field("Tile")).toBeHidden();

    await app.button("Walk").tap();
    const hud = page.getByRole("group", { name: "Walk" });
    const { x, y } = (await app.button("Step right").boundingBox()) ?? { x: 0, y: 0 };
    await touch("touchStart", { x: x + 20, y: y + 20 });
    await expect(hud).toContainText(/Steps: ([3-9]|\d\d)/);
    await touch("touchEnd");
  });
});
