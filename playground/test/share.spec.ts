import { expect } from "@playwright/test";
import { Generator, Recipe } from "delvegen";
import { exportDungeon, formats } from "delvegen/formats";
import { unzipSync } from "fflate";

import { test } from "./playground.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a link restores the recipe and the seed", async ({ app, page }) => {
  const text = "# 地牢 & more\nwidth = 50\n";
  await app.visit();
  await app.type(text);
  await app.field("Seed").fill("old crypt #2");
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
