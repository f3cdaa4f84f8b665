// The tarball from `npm pack`, installed in an empty folder.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

import { expect, test, type Page } from "@playwright/test";
import { build, createServer, preview } from "vite";

import { catalogue } from "./support/catalogue.js";
import { watchErrors } from "./support/chromium.js";

const PAGE = `
  import { Generator, init, Recipe } from "delvegen";

  const early = await Promise.resolve().then(() => new Generator("bsp")).catch((error) => error.message);
  await Promise.all([init(), init()]);
  const hashes = [];
  for (const { preset, seed, overrides } of ${JSON.stringify(catalogue)}) {
    const saved = new Generator(Recipe.preset(preset).with(...overrides)).generate(seed).toJsonText();
    const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(saved));
    hashes.push([...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  const { exportDungeon, initFormats } = await import("delvegen/formats");
  await initFormats();
  const svg = exportDungeon(new Generator("bsp").generate(1), "svg").text().slice(0, 4);
  const { initTools, loadDungeon, verify } = await import("delvegen/tools");
  await initTools();
  const broken = verify(loadDungeon(new Generator("caves").generate(1).toJsonText()));
  document.body.append(Object.assign(document.createElement("pre"), { textContent: JSON.stringify({ early, hashes, svg, broken }) }));`;

let root: string;

function run(program: string, ...words: string[]): string {
  return execFileSync(program, words, { cwd: root, encoding: "utf8" });
}

async function expectPageToWork(page: Page, address: string | undefined): Promise<void> {
  const errors = watchErrors(page);
  await page.goto(address ?? "");
  expect(JSON.parse(await page.locator("pre").innerText({ timeout: 120_000 }))).toEqual({
    early: expect.stringContaining("await init()"),
    hashes: catalogue.map(({ hash }) => hash),
    svg: "<svg",
    broken: null,
  });
  expect(errors).toEqual([]);
}

test.beforeAll(() => {
  root = realpathSync(mkdtempSync(join(tmpdir(), "delvegen-")));
  writeFileSync(join(root, "package.json"), '{ "type": "module" }');
  writeFileSync(
    join(root, "index.html"),
    '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
  );
  writeFileSync(join(root, "main.js"), PAGE);
  const tarball = run("npm", "pack", "--ignore-scripts", "--silent", resolve(import.meta.dirname, "..")).trim();
  run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${tarball}`);
});

test.afterAll(() => rmSync(root, { recursive: true }));

test("the examples in the manual pass the type checker and run in Node", () => {
  const manual = readFileSync(new URL("../../../docs/javascript.md", import.meta.url), "utf8");
  const examples = [...manual.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code ?? "");
  expect(examples.length).toBeGreaterThan(2);
  writeFileSync(join(root, "manual.ts"), examples.join("\n"));
  const compiler = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  run(process.execPath, compiler, "--strict", "--module", "nodenext", "--target", "es2022", "manual.ts");
  const nodeTypes = ["--lib", "es2022", "--types", "node", "--typeRoots", resolve("node_modules/@types")];
  run(process.execPath, compiler, "--strict", "--module", "nodenext", "--noEmit", ...nodeTypes, "manual.ts");
  expect(run(process.execPath, "manual.js")).toMatch(/^start room at \d+,\d+/m);
});

test("each documented .wasm path names the one module", () => {
  const find = (name: string): string => createRequire(join(root, "main.js")).resolve(`delvegen/${name}.wasm`);
  expect(WebAssembly.validate(readFileSync(find("generator")))).toBe(true);
  expect([find("tools"), find("formats")]).toEqual([find("generator"), find("generator")]);
});

test("a Vite build gives the catalogue's hashes in Chromium", async ({ page }) => {
  await build({ root, logLevel: "warn" });
  const server = await preview({ root, preview: { port: 0 } });
  await expectPageToWork(page, server.resolvedUrls?.local[0]).finally(() => server.close());
});

test("Vite's development server works with no settings", async ({ page }) => {
  const server = await (await createServer({ root, logLevel: "warn" })).listen();
  await expectPageToWork(page, server.resolvedUrls?.local[0]).finally(() => server.close());
});
