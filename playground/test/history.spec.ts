import { expect } from "@playwright/test";

import { Playground, presetText, test } from "./playground.ts";

test("one undo and one redo cover the form, the text, the seed, presets and files", async ({ app, page }) => {
  await app.visit();
  await expect(app.button("Undo")).toBeDisabled();
  const now = async (): Promise<string> => `${await app.field("Seed").inputValue()} ${await app.recipe()}`;
  const states = [await now()];
  const edits = [
    () => app.enter("width", "100"),
    () => app.enter("Seed", "crypt"),
    () => app.button("Random seed").click(),
    async () => {
      await app.tab("TOML");
      await app.editor.press("ControlOrMeta+Home");
      await page.keyboard.type("# Typed by hand ");
    },
    () => app.button("caves").click(),
    () => app.open("mine.toml", "width = 44\n"),
  ];
  for (const edit of edits) {
    await edit();
    states.push(await now());
  }
  const places = [app.editor, app.field("Seed"), app.map];
  for (const [index, state] of states.slice(0, -1).reverse().entries()) {
    await (places[index]?.press("ControlOrMeta+z") ?? app.button("Undo").click());
    expect(await now()).toBe(state);
  }
  await expect(app.button("Undo")).toBeDisabled();
  for (const [index, state] of states.slice(1).entries()) {
    const keys = ["ControlOrMeta+Shift+z", "Control+y"][index];
    await (keys ? app.editor.press(keys) : app.button("Redo").click());
    expect(await now()).toBe(state);
  }
  await expect(app.button("Redo")).toBeDisabled();
});

test("Back, and undo after a reload, return from a preset to the edited recipe", async ({ app, page }) => {
  await app.visit();
  await app.enter("width", "100");
  const edited = await app.recipe();
  await app.button("grid").click();
  await page.goBack();
  await expect(app.field("width")).toHaveValue("100");
  expect(await app.recipe()).toBe(edited);
  await page.goForward();
  await expect(app.button("grid")).toHaveAttribute("aria-pressed", "true");

  await page.reload();
  await expect(app.button("grid")).toHaveAttribute("aria-pressed", "true");
  await app.button("Undo").click();
  expect(await app.recipe()).toBe(edited);
});

test("an edit just before a reload is kept, and a later visit finds it among recent work", async ({
  app,
  page,
  context,
}) => {
  await app.visit();
  await app.field("width").selectText();
  await page.keyboard.type("123\n");
  await page.reload();
  await expect(app.field("width")).toHaveValue("123");
  const edited = await app.recipe();

  const later = new Playground(await context.newPage());
  await later.visit();
  expect(await later.recipe()).toBe(presetText("bsp"));
  await later.button("Recent work").click();
  await later.field("Recent").getByRole("button", { name: "bsp, seed 1" }).click();
  expect(await later.recipe()).toBe(edited);
});

test("the page works in a browser that denies it storage", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = (): never => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await app.visit();
  await app.enter("width", "100");
  await expect(page).toHaveURL(/recipe=/);
  await page.reload();
  await expect(app.field("Figures")).toContainText("100 × 40");
});
