import { resolve } from "node:path";

import { expect, test } from "@playwright/test";
import { Generator } from "delvegen";
import { build, preview } from "vite";

import { watchErrors } from "./support/chromium.js";
import { lockedOut, route } from "./support/route.js";

test("the Phaser example is barred by a lock, and won with the keys", async ({ page }, { outputDir }) => {
  const root = resolve(import.meta.dirname, "../examples/phaser");
  await build({ root, logLevel: "error" });
  const server = await preview({ root, preview: { port: 0 } });
  const errors = watchErrors(page);
  const generator = new Generator("bsp");
  const { seed, key, presses } = lockedOut((seed) => generator.generate(seed));
  const dungeon = generator.generate(seed);

  const play = async (keys: string[]): Promise<void> => {
    await page.goto(`${server.resolvedUrls?.local[0] ?? ""}?seed=${seed}`);
    await expect(page.getByRole("status")).toContainText("Floor 1. Walk");
    for (const name of keys) await page.keyboard.press(name);
  };
  try {
    await page.setViewportSize({ width: 640, height: 400 });
    await play(presses);
    await expect(page.getByRole("status")).toContainText(`You need the ${key} key to open`);
    await page.screenshot({ path: `${outputDir}/phaser.png` });
    await play(route(dungeon, dungeon.exit));
    await expect(page.getByRole("status")).toContainText("Floor 2. Walk");
    expect(errors).toEqual([]);
  } finally {
    await server.close();
  }
});
