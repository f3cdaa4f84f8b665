import { expect, type Page } from "@playwright/test";
import { Player, type Point } from "delvegen";
import { loadDungeon } from "delvegen/tools";

import { GATES } from "../../bindings/js/test/support/gates.ts";
import { test } from "./playground.ts";

const KEYS = [
  ["q", "w", "e"],
  ["a", "", "d"],
  ["z", "s", "c"],
];

async function press(page: Page, steps: readonly Point[] | null): Promise<void> {
  for (const [dx, dy] of steps ?? []) await page.keyboard.press(KEYS[dy + 1]?.[dx + 1] ?? "");
}

test("a walk says why each kind of gate bars it", async ({ app, page }) => {
  const [hud, twin] = [page.getByRole("group", { name: "Walk" }), new Player(loadDungeon(GATES))];
  await app.visit();
  await app.open("gates.json", GATES);
  await app.button("Walk").click();
  const barred: [Point, Point, string][] = [
    [[18, 3], [1, 0], "You need a small key to open the door."],
    [[15, 8], [0, 1], "You can only open the door from the other side."],
    [[4, 7], [0, -1], "You can only pass the door the other way."],
    [[2, 12], [0, -1], "You pick up a small key."],
    [[6, 13], [0, 1], "small × 2"],
    [[15, 12], [1, 0], "to cross the pit."],
  ];
  for (const [tile, direction, line] of barred) {
    const steps = [...(twin.routeTo(...tile) ?? []), direction];
    for (const step of steps) twin.step(...step);
    await press(page, steps);
    await expect(hud).toContainText(line);
    await expect(hud).toContainText(`Steps: ${twin.steps}`);
  }
});

test("a walk wins a level with every kind of gate", async ({ app, page }) => {
  const steps = loadDungeon(GATES).winningSteps;
  await app.visit();
  await app.open("gates.json", GATES);
  await app.button("Walk").click();
  await press(page, steps);
  await expect(page.getByRole("group", { name: "Walk" })).toContainText(`exit in ${steps?.length ?? 0} steps`);
});

test("a walk steps diagonally where the recipe allows it", async ({ app, page }) => {
  await app.visit();
  await app.type("movement = 'eight_way'\nwidth = 40\nheight = 24");
  const steps = (await app.dungeon()).winningSteps ?? [];
  expect(steps.some(([dx, dy]) => dx !== 0 && dy !== 0)).toBe(true);
  await app.button("Walk").click();
  await press(page, steps);
  await expect(page.getByRole("group", { name: "Walk" })).toContainText(`exit in ${steps.length} steps`);
});

test("a tile's details name its gate", async ({ app }) => {
  await app.visit();
  await app.open("gates.json", GATES);
  const tiles: [Point, string][] = [
    [[30, 12], "Door locked, red key, one way toward the east"],
    [[13, 22], "Warp to 39, 4, stairs, red key"],
    [[16, 11], "crossed with hookshot"],
    [[38, 21], "Intensity 100"],
  ];
  for (const [tile, text] of tiles) {
    await app.hover(loadDungeon(GATES), tile);
    await expect(app.field("Tile")).toContainText(text);
  }
});

test("the mission shows as a diagram that follows the seed, and downloads", async ({ app, page }) => {
  await app.visit("preset=temple&seed=1");
  await app.tab("Mission");
  const diagram = page.getByRole("img", { name: "Mission diagram" });
  const shown = (): Promise<string> => diagram.evaluate(async ({ src }: HTMLImageElement) => (await fetch(src)).text());
  const first = await shown();
  expect(first).toBe(String((await app.download("Mission diagram .svg")).bytes));
  expect(String((await app.download("Mission for Graphviz .dot")).bytes)).toContain("small");
  await app.button("Next seed").click();
  await expect.poll(shown).not.toBe(first);
});

test("the form makes a flow with keys and a pattern of one's own", async ({ app, page }) => {
  await app.visit();
  await app.type("");
  await app.tab("Form");
  await expect(app.field("movement")).toHaveValue("four_way");
  await app.field("layout.kind").selectOption("flow");
  for (const [key, titles] of Object.entries({ key: ["Key"], "layout.pattern": ["Layout", "Pattern"] })) {
    await app.unfold(...titles);
    await app.button(`Add to ${key}`).click();
    await app.settled();
  }
  await app.field("key[0].kind").selectOption("switch");
  await app.enter("layout.weights", "hub = 3");
  await expect(page.getByRole("alert")).toBeHidden();
  const dungeon = await app.dungeon();
  expect(dungeon.recipe.toJSON().layout).toMatchObject({ kind: "flow", weights: { hub: 3 } });
  expect(dungeon.keys).toContainEqual(expect.objectContaining({ name: "small", kind: "switch" }));
});
