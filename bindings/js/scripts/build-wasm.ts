// Compiles the WebAssembly module and its glue into src/wasm/, with the Rust that is on the path.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const TARGET = "wasm32-unknown-unknown";

const root = resolve(import.meta.dirname, "..");
const targets = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const output = join(root, "src", "wasm");

function run(program: string, words: string[], variables: Record<string, string> = {}): void {
  execFileSync(program, words, { cwd: root, stdio: "inherit", env: { ...process.env, ...variables } });
}

/** Leases free every native object, so the glue's finalizers never run. They would only add to each dungeon's cost. */
function dropFinalizers(file: string): void {
  const [glue, test] = [readFileSync(file, "utf8"), "typeof FinalizationRegistry === 'undefined'"];
  if (!glue.includes(test)) throw new Error("wasm-bindgen's glue has changed: see whether it still has finalizers");
  writeFileSync(file, glue.replaceAll(test, "true"));
}

const library = execFileSync("rustc", ["--print=target-libdir", `--target=${TARGET}`], { encoding: "utf8" });
if (!existsSync(library.trim())) run("rustup", ["target", "add", TARGET]);

run("cargo", ["build", "--locked", "--release", `--target=${TARGET}`, "--package=delvegen-js"], {
  RUSTFLAGS: "-Ctarget-feature=+simd128",
});
rmSync(output, { recursive: true, force: true });
const module = join(targets, TARGET, "release", "native.wasm");
run("cargo", ["run", "--locked", "--package=delvegen-js-bindgen", output, module]);
dropFinalizers(join(output, "native.js"));
