// Compiles src/ into dist/, beside the WebAssembly that build-wasm.ts made.

import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";

const root = resolve(import.meta.dirname, "..");
const compiler = createRequire(import.meta.url).resolve("typescript/bin/tsc");

rmSync(join(root, "dist"), { recursive: true, force: true });
execFileSync(process.execPath, [compiler, "--project", join(root, "src")], { stdio: "inherit" });
cpSync(join(root, "src", "wasm"), join(root, "dist", "wasm"), {
  recursive: true,
  filter: (file) => !file.endsWith(".d.ts"),
});
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"])
  cpSync(join(root, "..", "..", licence), join(root, "dist", licence));
