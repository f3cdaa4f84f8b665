import { readFileSync } from "node:fs";

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { Recipe, type Dungeon, type Point, type RecipeData } from "delvegen";
import { loadDungeon } from "delvegen/tools";

import { watchErrors } from "../../bindings/js/test/support/chromium.ts";
import type { Box } from "../src/map/box.ts";
import { spyOnCanvas, type Frame } from "./canvas-spy.ts";

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

export function presetText(name: string): string {
  return Recipe.presets().find((preset) => preset.name === name)?.toml ?? "";
}

/** The first dungeon, from seed 0, that has what a test needs. */
export function firstWith(generator: { generate(seed: number): Dungeon }, has: (one: Dungeon) => boolean): Dungeon {
  for (let seed = 0; seed < 2000; seed++) {
    const dungeon = generator.generate(seed);
    if (has(dungeon)) return dungeon;
  }
  throw new Error("no seed has it");
}

/** The playground, as its user handles it. */
export class Playground {
  readonly map: Locator;
  readonly editor: Locator;

  constructor(readonly page: Page) {
    this.map = page.getByRole("application");
    this.editor = page.getByLabel("Recipe text");
  }

  async visit(hash = ""): Promise<void> {
    await this.page.goto(`/#${hash}`);
    await this.settled();
  }

  /** Waits until the level is made and drawn. */
  async settled(): Promise<void> {
    await expect(this.page.getByRole("main")).toHaveAttribute("aria-busy", "false");
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(key: string): Locator {
    return this.page.getByLabel(key, { exact: true });
  }

  async tab(name: string): Promise<void> {
    await this.page.getByRole("tab", { name }).click();
  }

  async type(recipe: string): Promise<void> {
    await this.tab("TOML");
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(recipe);
    await this.settled();
  }

  /** Types over what a box of the form holds, key by key. */
  async enter(key: string, text: string, lastKey = "Tab"): Promise<void> {
    await this.field(key).click();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.type(text);
    await this.page.keyboard.press(lastKey);
    await this.settled();
  }

  /** Opens groups of the form, each inside the last. */
  async unfold(...titles: string[]): Promise<void> {
    let group = this.page.locator(".form");
    for (const title of titles) {
      group = group.locator(`details:has(> summary > span:text-is("${title}"))`).first();
      if ((await group.getAttribute("open")) === null) await group.locator("summary").first().click();
    }
  }

  /** The messages at one key of the form. */
  problem(key: string): Locator {
    return this.page.locator(".row", { has: this.field(key) }).locator(".problem");
  }

  async open(name: string, contents: string | Uint8Array): Promise<void> {
    await this.page.locator("[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });
    await expect(this.field("Notice")).toContainText(name);
    await this.settled();
  }

  async download(label: string): Promise<{ name: string; bytes: Buffer }> {
    await this.button("Download").click();
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(label).click()]);
    await this.page.keyboard.press("Escape");
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async recipe(): Promise<string> {
    return String((await this.download("Recipe .toml")).bytes);
  }

  async values(): Promise<RecipeData> {
    return Recipe.parse(await this.recipe()).toJSON();
  }

  async dungeon(): Promise<Dungeon> {
    return loadDungeon(String((await this.download("Saved dungeon .json")).bytes));
  }

  /** A hash of the map's pixels. */
  async picture(): Promise<number> {
    await this.settled();
    return this.map.evaluate((canvas: HTMLCanvasElement) => {
      const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
      return new Int32Array(new Uint8Array(pixels).buffer).reduce(
        (hash, pixel) => (Math.imul(hash, 31) + pixel) | 0,
        0,
      );
    });
  }

  async frame(): Promise<Frame> {
    await this.settled();
    return this.page.evaluate(() => window.lastFrame);
  }

  /** Where an element is, from the corner of the canvas. */
  async boxOf(element: Locator): Promise<Box> {
    const [box, origin] = [await element.boundingBox(), await this.map.boundingBox()];
    if (!box || !origin) throw new Error("it does not show");
    return { ...box, x: box.x - origin.x, y: box.y - origin.y };
  }

  /** Where a map that fits the screen is drawn, from the corner of the canvas. */
  async mapBox(): Promise<Box> {
    let box = { x: 0, y: 0, width: 0, height: 0 };
    // A slow machine draws the map over several frames.
    await expect(async () => {
      const [before, { pictures }] = [box, await this.frame()];
      const [x, y] = [Math.min(...pictures.map((one) => one.x)), Math.min(...pictures.map((one) => one.y))];
      const right = Math.max(...pictures.map((one) => one.x + one.width));
      box = { x, y, width: right - x, height: Math.max(...pictures.map((one) => one.y + one.height)) - y };
      expect(box).toEqual(before);
    }).toPass({ intervals: [0] });
    return box;
  }

  /** Points at a tile of a map that fits the screen. */
  async hover({ width }: Dungeon, [x, y]: Point): Promise<void> {
    const [origin, drawn] = [(await this.map.boundingBox()) ?? { x: 0, y: 0 }, await this.mapBox()];
    const zoom = drawn.width / width;
    await this.page.mouse.move(origin.x + drawn.x + (x + 0.5) * zoom, origin.y + drawn.y + (y + 0.5) * zoom);
  }

  /** The tile whose details show. */
  async pointed(): Promise<number[]> {
    await this.settled();
    return (await this.field("Tile").locator("small").innerText()).split(",").map(Number);
  }
}

/** Every test fails if the page or a worker logs an error. */
export const test = base.extend<{ app: Playground }>({
  app: async ({ page }, use) => {
    const errors = watchErrors(page);
    await page.addInitScript(spyOnCanvas);
    await use(new Playground(page));
    // Only a test that cuts the connection itself gets this error.
    expect(errors.filter((error) => !error.includes("net::ERR_FAILED"))).toEqual([]);
  },
});
