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

  await app.enter("Conditions", "roms > 3", "Enter");
  await expect(page.locator(".explore .problem")).toContainText("did you mean `rooms`");
  await app.enter("Conditions", "rooms", "Enter");
  await expect(page.locator(".explore .problem")).toContainText("compares nothing");
  await expect(page.locator(".explore .problem")).not.toContainText(/quotes|--/);
  await app.enter("Conditions", "rooms >= 9, walk > 100", "Enter");
  const seeds = search(bsp, ["rooms >= 9", "walk > 100"], { to: 100_000, limit: 24 });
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

test("the bars of a kind whose name has commas or signs open its levels", async ({ app, page }) => {
  const kinds = ["chest, large", "boo!", "<3"];
  await app.visit();
  await app.type(JSON.stringify({ width: 30, height: 20, spawn: kinds.map((kind) => ({ kind, count: [1, 2] })) }));
  for (const kind of kinds) {
    await app.tab("Survey");
    await page
      .getByRole("figure", { name: `entity.${kind}` })
      .getByRole("button")
      .last()
      .click();
    await expect(app.field("Conditions")).toHaveValue(`entity.${kind} == 2`);
    await expect(page.locator(".thumbnail")).toHaveCount(24);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("the histograms of another recipe are dimmed, and cannot be clicked", async ({ app, page }) => {
  await app.visit();
  await app.type("width = 30\nheight = 20");
  await app.tab("Survey");
  await expect(page.getByText("seeds pass. Click")).toBeVisible();
  const report = page.locator(".report");
  await expect(report).toHaveCSS("opacity", "1");

  // This one takes far longer to survey than the test waits.
  await app.editor.press("ControlOrMeta+a");
  await page.keyboard.insertText("width = 6000\nheight = 6000");
  await expect(report).toHaveCSS("opacity", "0.3");
  await expect(report).toHaveAttribute("inert");
  await expect(page.getByText("seeds pass")).toBeHidden();
});

test("the gallery and the survey show their own errors, and the map's card stays on the map", async ({ app, page }) => {
  await app.visit();
  await app.type("width = 30\nheight = 30\n[rooms]\ncount = 400");
  await expect(page.locator(".fault")).toBeVisible();
  for (const view of ["Gallery", "Survey"]) {
    await app.tab(view);
    await expect(page.locator(".fault")).toBeHidden();
    await expect(page.getByRole("tabpanel", { name: view }).locator(".problem")).toContainText("rooms.count");
  }
});
