import { expect } from "@playwright/test";
import { Generator, Recipe } from "delvegen";
import { exportDungeon, formats } from "delvegen/formats";
import { toToml } from "delvegen/tools";
import { unzipSync } from "fflate";

import { Playground, presetText, test } from "./playground.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a link restores the recipe and the seed", async ({ app, page }) => {
  const text = "# 地牢 & more\nwidth = 50\n";
  await app.visit();
  await app.type(text);
  await app.enter("Seed", "old crypt #2");
  await app.button("Copy link").click();
  await expect(app.field("Notice")).toContainText("Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.goto("about:blank");
  await page.goto(link);
  await app.settled();
  expect(await app.recipe()).toBe(text);
  expect((await app.dungeon()).toJsonText()).toBe(
    new Generator(Recipe.parse(text)).generate("old crypt #2").toJsonText(),
  );

  await page.goto(link.slice(0, -10));
  await expect(app.field("Notice")).toContainText("cut short");
  expect(await app.recipe()).toBe(text);
});

test("every format downloads, with its companions", async ({ app, page }) => {
  await app.visit();
  await app.type("width = 40\nheight = 24");
  const dungeon = new Generator({ width: 40, height: 24 }).generate(1);
  const labels = await page.locator("#downloads button").allTextContents();
  for (const { name, extension } of formats()) {
    const file = exportDungeon(dungeon, name, { name: "dungeon-1" });
    const got = await app.download(labels.find((label) => label.endsWith(` .${extension}`)) ?? name);
    const files = got.name.endsWith(".zip") ? unzipSync(got.bytes) : { [got.name]: got.bytes };
    expect(Object.keys(files)).toEqual([file, ...file.companions].map((one) => one.name));
    expect(Buffer.from(file.bytes).equals(files[file.name] ?? new Uint8Array()), name).toBe(true);
  }
});

test("a recipe and a saved dungeon open, and a damaged file changes nothing", async ({ app }) => {
  await app.visit();
  await app.open("crypt.toml", "\ufeffwidth = 44\r\nheight = 33\r\n");
  await expect(app.field("Figures")).toContainText("44 × 33");

  // No seed gives this dungeon, so it is the file that shows.
  const data = new Generator("grid").generate(9).toJSON();
  const saved = JSON.stringify({ ...data, entities: data.entities.slice(0, -1) });
  await app.open("floor.json", saved);
  await expect(app.field("Seed")).toHaveValue("9");
  await app.open("half.json", saved.slice(0, 3000));
  await expect(app.field("Notice")).toContainText("could not be opened");
  expect((await app.dungeon()).entities).toHaveLength(data.entities.length - 1);
});

test("names that hold HTML show as text", async ({ app, page }) => {
  const html = '<b id="markup">bold</b>';
  const recipe = Recipe.from({
    locks: { count: 1, keys: [html] },
    special: [{ role: html, place: "farthest" }],
    spawn: [{ kind: html, count: [1, 9] }],
  });
  const dungeon = new Generator(recipe).generate(html);
  const expectText = async (): Promise<void> => {
    await app.hover(dungeon, dungeon.exit);
    await expect(app.field("Tile")).toContainText(html);
    await app.button("Lock zones").click();
    await expect(app.field("Legend")).toContainText(html);
    await expect(page.locator("summary", { hasText: "Special" })).toContainText(html);
    await app.tab("Survey");
    await expect(page.locator("figcaption").getByText(`entity.${html}`)).toBeVisible();
    await expect(page.locator("#markup")).toHaveCount(0);
  };
  await app.visit();
  await app.open(`${html}.json`, dungeon.toJsonText());
  await expectText();

  await app.button("Copy link").click();
  const link = page.url();
  await page.goto("about:blank");
  await page.goto(link);
  await app.settled();
  await expectText();

  await app.type(`'${html}' = 1`);
  await expect(page.getByRole("alert")).toContainText("bold</b>");
  await page.goto(`/#preset=${encodeURIComponent(html)}`);
  await expect(app.field("Notice")).toContainText(html);
  await expect(page.locator("#markup")).toHaveCount(0);
});

test("a file that is no recipe and no dungeon is refused, and changes nothing", async ({ app }) => {
  const dungeon = new Generator({ width: 30, height: 20 }).generate(1);
  const exports = (["text", "svg", "tmx", "tmj", "ldtk", "png"] as const).map((format) =>
    exportDungeon(dungeon, format),
  );
  const files: [string, string | Uint8Array, RegExp][] = [
    ...exports.map(({ name, bytes }): [string, Uint8Array, RegExp] => [name, bytes, /neither|UTF-8/]),
    ["README.md", "# My game\n\nIt has dungeons.\n", /neither a recipe nor/],
    ["empty.toml", "", /empty/],
    ["latin.toml", Buffer.from('[[spawn]]\nkind = "épée"\n', "latin1"), /UTF-8/],
    ["floors.jsonl", `${dungeon.toJsonText()}\n`.repeat(2), /more than one/],
  ];
  await app.visit();
  for (const [name, contents, reason] of files) {
    await app.open(name, contents);
    await expect(app.field("Notice")).toContainText(`${name} could not be opened`);
    await expect(app.field("Notice")).toContainText(reason);
  }
  await expect(app.button("Undo")).toBeDisabled();
  expect(await app.recipe()).toBe(presetText("bsp"));
});

test("recipes open in UTF-16, with a slip, and with a property named tiles", async ({ app, page }) => {
  await app.visit();
  await app.open("wide.toml", Buffer.from('\ufeff[[spawn]]\r\nkind = "épée"\r\n', "utf16le"));
  expect(await app.recipe()).toBe('[[spawn]]\nkind = "épée"\n');
  await app.open("rug.json", JSON.stringify({ spawn: [{ kind: "rug", properties: { tiles: 4, format: "wide" } }] }));
  expect((await app.dungeon()).entities[0]?.properties).toEqual({ tiles: 4, format: "wide" });
  await app.open("slip.toml", "width = 50\nhieght = 30\n");
  await expect(page.getByRole("alert")).toContainText("did you mean `height`");
});

test("an opened dungeon starts from the recipe that its designer gave", async ({ app }) => {
  const given = Recipe.parse('layout = "grid"');
  await app.visit();
  await app.open("floor.json", new Generator(given).generate(4).toJsonText());
  expect(await app.recipe()).toBe(toToml(given));
  await app.enter("level", "10");
  expect((await app.dungeon()).tiles).toEqual(new Generator(given.with({ level: 10 })).generate(4).tiles);
});

/** No seed gives this dungeon. */
function edited(): string {
  const data = new Generator("grid").generate(9).toJSON();
  const entities = [{ ...data.entities[0], kind: "dragon", key: null }];
  return JSON.stringify({ ...data, entities });
}

test("an edited dungeon comes back after a reload and from a link", async ({ app, page }) => {
  await app.visit();
  await app.open("edited.json", edited());
  const saved = (await app.dungeon()).toJsonText();
  expect(saved).toContain("dragon");
  await page.reload();
  expect((await app.dungeon()).toJsonText()).toBe(saved);

  await app.button("Copy link").click();
  await expect(app.field("Notice")).toContainText("Copied a link to this saved dungeon");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const other = new Playground(await page.context().newPage());
  await other.page.goto(link);
  expect((await other.dungeon()).toJsonText()).toBe(saved);
});

test("a dungeon that is too large for a link or for the browser says so", async ({ app, page }) => {
  await app.visit();
  await app.open("large.json", edited() + " ".repeat(3_000_000));
  await app.button("Copy link").click();
  await expect(app.field("Notice")).toContainText("too large for a link");
  await page.reload();
  await expect(app.field("Notice")).toContainText("open its file again");
});

test("a players' download has its own name, and the seed is nowhere in it", async ({ app, page }) => {
  await app.visit("seed=987654321");
  await app.type("width = 40\nheight = 24");
  const master = await app.download("Ink map .svg");
  await app.button("Download").click();
  await page.getByLabel("for players").check();
  await page.keyboard.press("Escape");
  for (const label of ["Ink map .svg", "Tiled map .tmx", "Tiled map as JSON .tmj", "LDtk project .ldtk"]) {
    const { name, bytes } = await app.download(label);
    expect(name).toContain("players");
    expect(name).not.toBe(master.name);
    const files = Object.entries(name.endsWith(".zip") ? unzipSync(bytes) : { [name]: bytes });
    for (const [inner, contents] of files) {
      expect(`${name} ${inner} ${String(Buffer.from(contents))}`.includes("987654321"), inner).toBe(false);
    }
  }
});

test("an export's warnings show", async ({ app }) => {
  await app.visit();
  await app.type('width = 30\nheight = 20\nspawn = [{ kind = "xylophone" }]');
  await app.download("Tiled map .tmx");
  await expect(app.field("Notice")).toContainText(/is saved, with a warning: .*xylophone/);
});
