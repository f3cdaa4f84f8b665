// How the tests of the package and of the playground run.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

export const settings = {
  testDir: "test",
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  // These only catch a hang. No test is about time.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  // With no Chromium on the path or in $CHROMIUM, Playwright uses its own.
  use: { launchOptions: { executablePath: process.env.CHROMIUM ?? candidates.find(existsSync) } },
};

interface Watchable {
  on(event: "console", listener: (message: { type(): string; text(): string }) => void): unknown;
  on(event: "pageerror", listener: (error: Error) => void): unknown;
}

/** A list that fills with a page's errors, its workers' too. */
export function watchErrors(page: Watchable): string[] {
  const errors: string[] = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  return errors;
}
