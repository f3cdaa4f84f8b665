import { readFileSync } from "node:fs";

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import type { Dungeon, Point } from "delvegen";
import { loadDungeon } from "delvegen/tools";

import { watchErrors } from "../../bindings/js/test/support/chromium.ts";
import { Camera } from "../src/map/camera.ts";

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

  async open(name: string, contents: string): Promise<void> {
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

  /** Points at a tile of a map that fits the screen. */
  async hover({ width, height }: Dungeon, [x, y]: Point): Promise<void> {
    const box = (await this.map.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
    const camera = Object.assign(new Camera(), { map: [width, height], screen: [box.width, box.height] });
    camera.fit();
    const [left, top] = camera.toScreen([x + 0.5, y + 0.5]);
    await this.page.mouse.move(box.x + left, box.y + top);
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
    await use(new Playground(page));
    expect(errors).toEqual([]);
  },
});
