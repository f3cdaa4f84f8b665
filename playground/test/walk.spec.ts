import { expect } from "@playwright/test";
import { Generator, type Dungeon, type Point } from "delvegen";

import { lockedOut, route } from "../../bindings/js/test/support/route.ts";
import { firstWith, test } from "./playground.ts";

const bsp = new Generator("bsp");

test("a walk is barred by a lock", async ({ app, page }) => {
  const { seed, key, presses } = lockedOut((one) => bsp.generate(one));
  await app.visit(`preset=bsp&seed=${seed}`);
  await app.button("Walk").click();
  for (const press of presses) await page.keyboard.press(press);
  await expect(page.getByRole("group", { name: "Walk" })).toContainText(
    `You need the ${key} key to open the door.Steps: ${presses.length - 1}`,
  );
});

test("the shortest way is what the best play takes, even where the nearest key is best left for later", async ({
  app,
  page,
}) => {
  const keysOf = (one: Dungeon): Point[] => one.entities.flatMap(({ key, x, y }) => (key === null ? [] : [[x, y]]));
  const moves: Record<string, Point> = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
  const fetchesFarKeyFirst = (one: Dungeon): boolean => {
    const [nearest] = keysOf(one).sort((a, b) => route(one, a).length - route(one, b).length);
    let at = one.start;
    const way = route(one, one.exit).map(
      (press) => (at = at.map((n, axis) => n + (moves[press]?.[axis] ?? 0)) as Point),
    );
    const fetched = way.filter((tile) => one.entityAt(...tile)?.key).map(String);
    return fetched.indexOf(String(nearest)) > 0;
  };
  const recipe = { width: 50, height: 30, rooms: { count: 8 }, locks: { count: 2 } };
  const dungeon = firstWith(new Generator(recipe), fetchesFarKeyFirst);
  await app.visit(`seed=${dungeon.seed}`);
  await app.type(JSON.stringify(recipe));
  await app.button("Walk").click();
  const way = route(dungeon, dungeon.exit);
  for (const press of way) await page.keyboard.press(press);
  const hud = page.getByRole("group", { name: "Walk" });
  await expect(hud).toContainText(
    `You reach the exit in ${way.length} steps. The shortest known way takes ${way.length}.`,
  );
  await expect(hud).toContainText("red");
});

test("the arrows and Escape work after a click on any of the map's controls", async ({ app, page }) => {
  const dungeon = bsp.generate(1);
  const [out = ""] = route(dungeon, dungeon.exit);
  const back = { ArrowUp: "ArrowDown", ArrowDown: "ArrowUp", ArrowLeft: "ArrowRight" }[out] ?? "ArrowLeft";
  await app.visit();
  await app.button("Walk").click();
  const hud = page.getByRole("group", { name: "Walk" });
  const controls = ["Zoom in", "Fit the map", "Lock zones", "Copy link"].map((name) => app.button(name));
  for (const [index, control] of [...controls, page.getByRole("tab", { name: "Map" }), hud].entries()) {
    await control.click();
    await page.keyboard.press(index % 2 === 0 ? out : back);
    await expect(hud).toContainText(`Steps: ${index + 1}`);
  }
  // A box keeps its own keys.
  await app.field("level").press(out === "ArrowRight" ? "ArrowLeft" : "ArrowRight");
  await expect(hud).toContainText("Steps: 6");
  await app.button("Zoom out").click();
  await page.keyboard.press("Escape");
  await expect(hud).toBeHidden();
});
