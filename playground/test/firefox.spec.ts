// Playwright drives only its own build of Firefox, so this goes through Puppeteer and WebDriver BiDi.

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

import { expect, test } from "@playwright/test";
import { Generator, Recipe } from "delvegen";
import { exportDungeon } from "delvegen/formats";
import puppeteer from "puppeteer-core";

const folders = (process.env.PATH ?? "").split(delimiter);
const candidates = ["firefox-esr", "firefox"].flatMap((name) => folders.map((folder) => join(folder, name)));
const executablePath = process.env.FIREFOX ?? candidates.find(existsSync);

test("in Firefox, the page loads, generates, undoes and downloads", async ({ baseURL }, { outputDir, timeout }) => {
  if (executablePath === undefined) throw new Error("this needs Firefox on the path, or its file in $FIREFOX");
  mkdirSync(outputDir, { recursive: true });
  const extraPrefsFirefox = { "browser.download.dir": outputDir, "browser.download.folderList": 2 };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    page.setDefaultTimeout(timeout);
    const shows = (words: string): Promise<unknown> => page.waitForSelector(`::-p-text(${words})`);
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(`${baseURL ?? ""}/#preset=bsp&seed=7`);
    await shows("80 × 40");

    for (const width of ["90", "70"]) {
      await page.click("#width", { count: 3 });
      await page.keyboard.type(`${width}\n`);
      await shows(`${width} × 40`);
    }
    await page.keyboard.down("Control");
    await page.keyboard.press("z");
    await page.keyboard.up("Control");
    await shows("90 × 40");
    await page.screenshot({ path: `${outputDir}/page.png` });

    const dungeon = new Generator(Recipe.preset("bsp").with({ width: 90 })).generate(7);
    const { name, bytes } = exportDungeon(dungeon, "json", { name: "dungeon-7" });
    await page.click("[aria-label=Download]");
    await page.click("#downloads ::-p-text(Saved dungeon)");
    const file = join(outputDir, name);
    await expect.poll(() => existsSync(file) && readFileSync(file).equals(bytes)).toBe(true);

    await page.click("#tab-Gallery");
    await page.waitForSelector(".thumbnail");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
