// What happens when the page's own files come late or not at all.

import { expect, type Route } from "@playwright/test";

import { test } from "./playground.ts";

const WORKER = "**/assets/worker-*.js";
const cut = (route: Route): Promise<void> => route.abort();

test("the page says that it is loading, or that it could not", async ({ app, page }) => {
  const held = new Promise<Route>((hold) => void page.route("**/assets/index-*.js", hold, { times: 1 }));
  await page.goto("/", { waitUntil: "commit" });
  await expect(page.getByText("Loading the delvegen playground")).toBeVisible();
  await cut(await held);
  await expect(page.getByText("could not be loaded")).toBeVisible();

  await page.route(WORKER, cut, { times: 1 });
  await page.reload();
  await expect(page.getByText("could not start")).toBeVisible();

  await page.reload();
  await app.settled();
  await expect(page.locator("#loading")).toHaveCount(0);
});

test("a download that fails or hangs does not block the next", async ({ app, page }) => {
  await app.visit();
  await page.route(WORKER, cut, { times: 1 });
  await app.button("Download").click();
  await app.button("Text map .txt").click();
  await expect(app.field("Notice")).toContainText("The download failed");

  const held = new Promise<Route>((hold) => void page.route(WORKER, hold, { times: 1 }));
  await app.button("Text map .txt").click();
  const route = await held;
  await page.keyboard.press("Escape");
  await app.open("mine.toml", "width = 30\nheight = 20");
  expect((await app.dungeon()).width).toBe(30);

  const [late] = await Promise.all([page.waitForEvent("download"), route.continue()]);
  expect(late.suggestedFilename()).toBe("dungeon-1.txt");
});

for (const [view, result] of Object.entries({ Survey: "seeds pass", Gallery: "Seed 0" })) {
  test(`the ${view} says when its worker cannot load, and tries again`, async ({ app, page }) => {
    await app.visit();
    await page.route(WORKER, cut, { times: 1 });
    await app.tab(view);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await app.button("Try again").click();
    await expect(page.getByText(result)).toBeVisible();
  });
}
