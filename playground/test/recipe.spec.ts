import { expect } from "@playwright/test";
import { Generator, Recipe } from "delvegen";

import { presetText, test } from "./playground.ts";

test("each preset gives the package's dungeon", async ({ app }) => {
  await app.visit("seed=5");
  for (const { name } of Recipe.presets()) {
    await app.button(name).click();
    await app.settled();
    expect((await app.dungeon()).toJsonText()).toBe(new Generator(name).generate(5).toJsonText());
  }
});

test("the map redraws while a slider is held, and the text follows with its comments", async ({ app, page }) => {
  await app.visit();
  const slider = app.field("width slider");
  const box = (await slider.boundingBox()) ?? { x: 0, y: 0, width: 0 };
  const pictures = new Set([await app.picture()]);
  await slider.hover();
  await page.mouse.down();
  for (const share of [0.6, 0.8, 1]) {
    await page.mouse.move(box.x + share * box.width, box.y + 10);
    pictures.add(await app.picture());
  }
  await page.mouse.up();
  expect(pictures.size).toBe(4);
  await expect(app.field("Figures")).toContainText("200 × 40");
  expect((await app.recipe()).replace("width = 200\n", "")).toBe(presetText("bsp"));

  await page.keyboard.press("ControlOrMeta+z");
  expect(await app.recipe()).toBe(presetText("bsp"));
});

test("the form follows the text", async ({ app }) => {
  await app.visit();
  await app.type('[layout]\nkind = "Scatter"\ngap = 7\n[Rooms]\ncount = [5, 9]\nprefabShare = 0');
  await app.tab("Form");
  await expect(app.field("layout.kind")).toHaveValue("scatter");
  await expect(app.field("layout.gap")).toHaveValue("7");
  await expect(app.field("rooms.count[1]")).toHaveValue("9");
  await expect(app.field("rooms.prefab_share")).toHaveValue("0");
  await app.button("Range for rooms.count").click();
  await expect(app.field("Figures")).toContainText("Rooms 5");
});

test("every kind of control writes what the core reads", async ({ app, page }) => {
  await app.visit();
  await app.type("# Mine\nlevel = 2");
  await app.tab("Form");
  await app.field("layout.kind").selectOption("grid");
  await app.enter("layout.cell_size[1]", "9");
  await app.enter("corridors.loops", "0.05");
  await app.enter("locks.keys", "gold, iron");
  await app.button("Reset level").click();
  await page.getByText("Shapes").click();
  await app.enter("rooms.shapes.round", "2");
  await page.getByText("Spawn", { exact: true }).click();
  await app.button("Add to spawn").click();
  await app.button("Add to spawn").click();
  await app.button("Remove spawn[0]").click();
  await app.field("spawn[0].place").selectOption("wall");
  await app.field("spawn[0].blocks").check();
  await app.enter("spawn[0].properties", '{ "heals": 3 }');
  const expected = Recipe.from({
    layout: { kind: "grid", cell_size: [13, 9] },
    rooms: { shapes: { rectangle: 1, round: 2 } },
    corridors: { loops: 0.05 },
    locks: { keys: ["gold", "iron"] },
    spawn: [{ kind: "potion", count: 3, place: "wall", blocks: true, properties: { heals: 3 } }],
  });
  expect(Recipe.parse(await app.recipe()).toJSON()).toEqual(expected.toJSON());
});

test("errors show in place, in the text and in the form, until they are mended", async ({ app, page }) => {
  await app.visit();
  await app.type("# 地牢 🏰\n[corridors]\nlops = 0.5");
  await expect(page.locator(".cm-lintRange-error").first()).toContainText("lops");
  await expect(app.editor.locator(".problem")).toContainText("loops");
  await expect(page.getByRole("alert")).toContainText("line 3");

  await app.type("width = 30\nheight = 30\n[rooms]\ncount = 400");
  await app.tab("Form");
  await expect(app.problem("rooms.count")).toBeVisible();
  await app.enter("rooms.count", "3");
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page.locator(".problem")).toHaveCount(0);
});

test("adding the first item of a list keeps the comments", async ({ app, page }) => {
  await app.visit();
  await page.getByText("Prefab", { exact: true }).click();
  await app.button("Add to prefab").click();
  const text = await app.recipe();
  expect(text).toContain(Recipe.presets()[0]?.toml.trimEnd());
  expect(Recipe.parse(text).toJSON().prefab).toHaveLength(1);
});

test("the form leaves out the keys that the layout ignores", async ({ app, page }) => {
  await app.visit();
  await expect(app.field("rooms.aspect")).toBeVisible();
  await page.getByRole("button", { name: "caves", exact: true }).click();
  await expect(app.field("rooms.aspect")).toBeHidden();
});

test("the core's warnings show under the form and the text, and mark their keys", async ({ app, page }) => {
  await app.visit();
  await expect(app.field("Warnings")).toBeHidden();
  await app.type('[locks]\nkeys = ["gold"]');
  await expect(app.field("Warnings")).toContainText(/locks.keys.*"gold"/);
  await app.tab("Form");
  await expect(page.locator(".row.warned", { has: app.field("locks.keys") })).toBeVisible();
  await app.enter("locks.count", "1");
  await expect(app.field("Warnings")).toBeHidden();
});
