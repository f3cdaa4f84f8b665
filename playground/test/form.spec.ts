// Typing in the form, key by key.

import { expect } from "@playwright/test";
import { Recipe } from "delvegen";

import { presetText, test } from "./playground.ts";

test("a layout that is left and chosen again has all its keys and comments", async ({ app, page }) => {
  await app.visit("preset=graph");
  const kind = app.field("layout.kind");
  await kind.selectOption("bsp");
  await app.enter("layout.padding", "3");
  await app.enter("level", "2");
  expect((await app.values()).layout).toEqual({ kind: "bsp", padding: 3 });
  await page.reload();
  await kind.selectOption("graph");
  await app.button("Reset level").click();
  expect(await app.recipe()).toBe(presetText("graph"));

  await app.button("Reset layout.kind").click();
  await expect(kind).toHaveValue("bsp");
  await kind.selectOption("graph");
  const text = await app.recipe();
  expect(Recipe.parse(text).toJSON()).toEqual(Recipe.preset("graph").toJSON());
  for (const comment of presetText("graph").match(/#.*/g) ?? []) expect(text).toContain(comment);

  await app.type('{ "layout": { "kind": "scatter", "gap": 7 } }');
  await app.tab("Form");
  await kind.selectOption("caves");
  await kind.selectOption("scatter");
  await expect(app.field("layout.gap")).toHaveValue("7");
});

test("resetting the usual kind keeps its keys, and a range comes back whole", async ({ app }) => {
  await app.visit();
  await app.type('width = [70, 90]\n[layout]\nkind = "bsp"\nleaf_size = [12, 20]\n');
  await app.tab("Form");
  await app.button("Reset layout.kind").click();
  await app.button("Range for width").click();
  await app.button("Range for width").click();
  expect(await app.values()).toMatchObject({ width: [70, 90], layout: { leaf_size: [12, 20] } });
});

test("a half-typed number makes no level, and does not move the other end of its range", async ({ app, page }) => {
  await page.clock.install();
  await app.visit();
  await app.enter("rooms.count", "12");
  await app.button("Range for rooms.count").click();
  await app.field("rooms.count[1]").selectText();
  await page.keyboard.type("1");
  await page.clock.runFor(5000);
  await page.keyboard.type("8");
  // A pause is enough to save a number that pushes nothing.
  await expect(app.field("rooms.count[1] slider")).toHaveValue("18");
  await expect(app.field("rooms.count")).toHaveValue("12");
  expect((await app.values()).rooms?.count).toEqual([12, 18]);

  await app.button("bsp").click();
  await app.settled();
  await app.field("width").selectText();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.keyboard.type("99999");
  await page.keyboard.press("Enter");
  await page.clock.resume();
  await expect(app.problem("width")).toContainText("16384");
  await expect(app.field("Figures")).toContainText("80 × 40");
});

test("a number may have a decimal comma, and what is no number says so", async ({ app, page }) => {
  await app.visit();
  await app.enter("corridors.loops", "0,5");
  await expect(app.field("corridors.loops")).toHaveValue("0.5");
  await app.field("corridors.loops").press("ArrowUp");
  expect((await app.values()).corridors?.loops).toBe(0.51);
  for (const typed of ["1,000", "12-18", "many"]) {
    await app.enter("width", typed);
    await expect(app.problem("width")).toContainText("Not saved");
    await expect(app.field("width")).toHaveValue(typed);
  }
  await app.field("width").click();
  await page.keyboard.press("Escape");
  await expect(app.field("width")).toHaveValue("80");
  await expect(app.problem("width")).toBeHidden();
});

test("a number that is typed is kept when the next click is on a slider or a button", async ({ app, page }) => {
  await app.visit();
  await app.field("width").selectText();
  await page.keyboard.type("100");
  await app.field("height slider").click();
  await app.field("level").selectText();
  await page.keyboard.type("3");
  await app.button("Reset rooms.prefabs").click();
  const { width, height, level, rooms } = await app.values();
  expect([width, level, rooms?.prefabs]).toEqual([100, 3, []]);
  expect(height).toBeGreaterThan(80);
});

test("the range button writes nothing into a key that is left out", async ({ app }) => {
  await app.visit();
  await app.unfold("Special", "boss");
  for (const key of ["special[0].levels", "special[0].count", "rooms.count", "width", "rooms.size"]) {
    await app.button(`Range for ${key}`).click();
  }
  await expect(app.button("Undo")).toBeDisabled();
  await app.enter("special[0].levels", "1");
  await app.enter("special[0].levels[1]", "5");
  expect((await app.values()).special?.[0]?.levels).toEqual([1, 5]);
});

test("properties and legends are saved as people type them, or say why not", async ({ app }) => {
  await app.visit();
  await app.type(
    '[[spawn]]\nkind = "trap"\n[[prefab]]\nname = "lair"\nmap = "#D###\\n#.B=#\\n#####"\nlegend = { B = "rat", "=" = "rat" }',
  );
  await app.tab("Form");
  await app.unfold("Spawn", "trap");
  const key = "spawn[0].properties";
  for (const [typed, properties] of [
    ["{damage: 9}", { damage: 9 }],
    ["damage = 1.5\nloot: [gold, 2]\nhidden = true", { damage: 1.5, loot: ["gold", 2], hidden: true }],
    ['{"on hit": {"say": "ow, my foot"}}', { "on hit": { say: "ow, my foot" } }],
  ] as const) {
    await app.enter(key, typed);
    expect((await app.values()).spawn?.[0]?.properties).toEqual(properties);
  }
  await expect(app.field(key)).toHaveValue('"on hit" = { say = "ow, my foot" }');
  for (const typed of ["damage", "{damage: 9", "damage = 0,5", "a = 1\na = 2"]) {
    await app.enter(key, typed);
    await expect(app.problem(key)).toContainText("Not saved");
    await expect(app.field(key)).toHaveValue(typed);
  }

  await app.unfold("Prefab", "lair");
  await app.enter("prefab[0].legend", "B = boss\n= = { terrain = carpet }");
  expect((await app.values()).prefab?.[0]?.legend).toMatchObject({ B: "boss", "=": { terrain: "carpet" } });
});

test("taking a key out keeps the comments above it", async ({ app }) => {
  await app.visit("preset=caves");
  await app.button("Reset width").click();
  expect(await app.recipe()).toBe(presetText("caves").replace(/^width = \d+.*\n/m, ""));

  await app.type(
    "# Mine\n[corridors]\n# Few\nloops = 0.1 # of them\n\n# Foes\n[[spawn]]\nkind = 'a'\n\n[[spawn]]\nkind = 'b' # B\n",
  );
  await app.tab("Form");
  await app.button("Reset corridors.loops").click();
  await app.unfold("Spawn", "a");
  await app.button("Remove spawn[0]").click();
  expect(await app.recipe()).toBe("# Mine\n# Few\n\n# Foes\n\n[[spawn]]\nkind = 'b' # B\n");
});

test("a layout that is given by its name alone keeps its kind", async ({ app }) => {
  await app.visit();
  await app.type('# Mine\nlayout = "grid"\nlevel = 2\n');
  await app.tab("Form");
  await app.enter("layout.skip_chance", "0.2");
  expect(await app.values()).toMatchObject({ level: 2, layout: { kind: "grid", skip_chance: 0.2 } });
  expect(await app.recipe()).toContain("# Mine");
});

test("every hint for links can be followed", async ({ app, page }) => {
  await app.visit();
  await app.type('layout = "graph"');
  await app.tab("Form");
  const help = await app.problem("layout.links").innerText();
  const example = (await app.field("layout.links").getAttribute("placeholder")) ?? "";
  await expect(page.getByText("with a comma between them")).toBeVisible();
  for (const typed of [example, help.slice(help.indexOf("links = ")), '"hall, east", crypt']) {
    await app.enter("layout.links", typed);
    await expect(page.locator(".problem")).toHaveCount(0);
    await expect(page.getByRole("alert")).toBeHidden();
  }
  expect((await app.values()).layout).toMatchObject({ links: [["hall, east", "crypt"]] });
  await app.enter("layout.links", "gate, hall\nhall crypt");
  await expect(app.problem("layout.links")).toContainText("Line 2: Write two names with a comma");
});

test("whatever the form adds generates at once", async ({ app, page }) => {
  await app.visit();
  const lists = {
    "layout.node": "Node",
    "layout.door": "Door",
    "layout.alternative": "Alternative",
    key: "Key",
    special: "Special",
    terrain: "Terrain",
    prefab: "Prefab",
  };
  await app.type("");
  await app.tab("Form");
  await app.field("layout.kind").selectOption("graph");
  for (const [key, title] of Object.entries({ ...lists, spawn: "Spawn" })) {
    await app.unfold(title);
    for (let count = 0; count < 2; count++) {
      await app.button(`Add to ${key}`).click();
      await app.settled();
      await expect(page.getByRole("alert"), key).toBeHidden();
    }
  }
  await app.enter("spawn[1].per_room", "1");
  await expect(page.getByRole("alert")).toBeHidden();
  await app.enter("spawn[1].count", "2");
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(app.field("spawn[1].per_room")).toHaveValue("");
});
