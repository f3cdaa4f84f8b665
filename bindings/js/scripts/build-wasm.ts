// Compiles the two WebAssembly modules and their glue into src/wasm/.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const MODULES = ["generator", "formats"];

const root = resolve(import.meta.dirname, "..");
const tools = process.env.DELVEGEN_TOOLS ?? join(homedir(), ".cache", "delvegen-tools");
const built = join(resolve(root, process.env.CARGO_TARGET_DIR ?? "target"), TARGET, "release");
const output = join(root, "src", "wasm");

function run(program: string, ...words: string[]): void {
  execFileSync(program, words, { cwd: root, stdio: "inherit" });
}

/** What a program prints, or nothing if it is not installed. */
function ask(program: string, ...words: string[]): string {
  const answer = spawnSync(program, words, { cwd: root, encoding: "utf8" });
  return answer.status === 0 ? answer.stdout.trim() : "";
}

function preferTools(folder: string): void {
  process.env.PATH = join(tools, folder) + delimiter + (process.env.PATH ?? "");
}

const hasTarget = (): boolean => existsSync(ask("rustc", "--print", "target-libdir", "--target", TARGET));

if (!hasTarget()) preferTools("rust/bin");
if (!hasTarget()) {
  if (!ask("rustup", "--version")) throw new Error(`this needs Rust with the ${TARGET} target: see https://rustup.rs`);
  run("rustup", "target", "add", TARGET);
}
run("cargo", "build", "--release", "--target", TARGET, ...MODULES.map((name) => `--package=delvegen-js-${name}`));
run("cargo", "run", "--package=delvegen-js-bindgen", output, ...MODULES.map((name) => join(built, `${name}.wasm`)));

preferTools("binaryen/bin");
if (ask("wasm-opt", "--version")) {
  for (const file of MODULES.map((name) => join(output, `${name}_bg.wasm`))) run("wasm-opt", "-O2", file, "-o", file);
} else {
  console.log("wasm-opt is not installed, so the modules are a little larger than they could be.");
}
