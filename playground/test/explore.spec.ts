import { expect } from "@playwright/test";
import { Generator } from "delvegen";
import { search, survey } from "delvegen/tools";

import { test } from "./playground.ts";

const bsp = new Generator("bsp");
const titles = (seeds: bigint[]): string[] => seeds.map((seed) => `Seed ${seed.toString()}`);

test("the gallery shows seeds, searches them, and opens one", async ({ app, page }) => {
  await app.visit();
  await app.tab("Gallery");
  const cards = page.locator(".thumbnail strong");
  await expect(cards).toHaveCount(24);
  await app.button("Show more").click();
  await expect(cards).toHaveCount(48);

  await app.field("Conditions").fill("roms > 3");
  await page.keyboard.press("Enter");
  await expect(page.locator(".explore .problem")).toContainText("did you mean `rooms`");
  await app.field("Conditions").fill("rooms >= 12, walk > 100");
  await page.keyboard.press("Enter");
  const seeds = search(bsp, ["rooms >= 12", "walk > 100"], { to: 100_000, limit: 24 });
  await expect(cards).toHaveText(titles(seeds));

  await cards.nth(2).click();
  await expect(app.map).toBeVisible();
  await expect(app.field("Seed")).toHaveValue(String(seeds[2]));
});

test("a bar of the survey opens exactly its levels", async ({ app, page }) => {
  await app.visit();
  await app.tab("Survey");
  await expect(page.getByText("1,000 of 1,000 seeds pass. Click")).toBeVisible();
  const {
    low = 0,
    high = 0,
    count = 0,
  } = survey(bsp)
    .metrics.find(({ name }) => name === "walk")
    ?.bins.at(-1) ?? {};
  await page.getByRole("figure", { name: "walk" }).getByRole("button").last().click();
  await expect(page.getByText(`${count} found in 1,000 seeds`, { exact: true })).toBeVisible();
  await expect(page.locator(".thumbnail strong")).toHaveText(
    titles(search(bsp, `${low} <= walk <= ${high}`, { limit: 24 })),
  );
});
