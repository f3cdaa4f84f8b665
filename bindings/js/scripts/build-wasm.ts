// Compiles the WebAssembly modules and their glue into src/wasm/.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";

/** The generator's build uses unstable flags, which hold only within one release. */
const RUST = "1.94.0";
const TARGET = "wasm32-unknown-unknown";
const SIMD = "-Ctarget-feature=+simd128";

const root = resolve(import.meta.dirname, "..");
const tools = process.env.DELVEGEN_TOOLS ?? join(homedir(), ".cache", "delvegen-tools");
const targets = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
const output = join(root, "src", "wasm");

function run(program: string, words: string[], variables: Record<string, string> = {}): void {
  execFileSync(program, words, { cwd: root, stdio: "inherit", env: { ...process.env, ...variables } });
}

function useRust(): void {
  if (existsSync(join(tools, "rust", "lib", "rustlib", "src"))) {
    process.env.PATH = join(tools, "rust", "bin") + delimiter + (process.env.PATH ?? "");
    return;
  }
  if (spawnSync("rustup", ["--version"]).status !== 0) throw new Error("this needs rustup: see https://rustup.rs");
  run("rustup", ["toolchain", "install", RUST, "--profile=minimal", `--target=${TARGET}`, "--component=rust-src"]);
  process.env.RUSTUP_TOOLCHAIN = RUST;
}

/** Builds these modules, and gives their files. */
function build(names: string[], profile: string, flags: string[], variables: Record<string, string>): string[] {
  const packages = names.map((name) => `--package=delvegen-js-${name}`);
  run("cargo", ["build", "--locked", `--profile=${profile}`, `--target=${TARGET}`, ...packages, ...flags], variables);
  return names.map((name) => join(targets, TARGET, profile, `${name}.wasm`));
}

function optimise(name: string, passes: string[]): void {
  const file = join(output, `${name}_bg.wasm`);
  const program = createRequire(import.meta.url).resolve("binaryen/bin/wasm-opt");
  // Copies of one generic function have like names, and gzip gains by having them side by side.
  const last = ["--reorder-functions-by-name", "--strip-debug", "--strip-producers"];
  run(process.execPath, [program, file, ...passes, ...last, "--output", file]);
}

/** Leases free every native object, so the glue's finalizers never run. They would only add to each dungeon's cost. */
function dropFinalizers(name: string): void {
  const file = join(output, `${name}.js`);
  const [glue, test] = [readFileSync(file, "utf8"), "typeof FinalizationRegistry === 'undefined'"];
  if (!glue.includes(test)) throw new Error("wasm-bindgen's glue has changed: see whether it still has finalizers");
  writeFileSync(file, glue.replaceAll(test, "true"));
}

useRust();
const files = [
  // Every player downloads the generator. Its standard library is built again, without the text of panics.
  // Strength reduction of loops only adds to WebAssembly's size.
  ...build(["generator"], "smallest", ["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"], {
    RUSTC_BOOTSTRAP: "1",
    RUSTFLAGS: `${SIMD} -Zunstable-options -Cpanic=immediate-abort -Cllvm-args=-disable-lsr`,
  }),
  ...build(["tools", "formats"], "release", [], { RUSTFLAGS: SIMD }),
];
run("cargo", ["run", "--package=delvegen-js-bindgen", output, ...files]);
dropFinalizers("generator");
optimise("generator", ["--low-memory-unused", "--zero-filled-memory", "--flatten", "--rereloop", "-Oz", "-Oz"]);
optimise("tools", ["-O1"]);
optimise("formats", ["-O1"]);
