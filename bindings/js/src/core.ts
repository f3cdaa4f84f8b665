// Loads the WebAssembly module, once.

import * as glue from "./wasm/native.js";

/** A `.wasm` file: its address, its response, its bytes or its compiled module. */
export type WasmSource = string | URL | Response | ArrayBuffer | ArrayBufferView | CompiledModule;

/** `WebAssembly.Module`, which Node's types lack. */
type CompiledModule = object;

interface Host {
  process?: { getBuiltinModule?(name: "node:fs"): { readFileSync(file: URL): Uint8Array<ArrayBuffer> } };
}

let isLoaded = false;
let loading: Promise<void> | undefined;

/**
 * Loads delvegen. A browser must await this once; Node loads on first use.
 * @param source `delvegen/generator.wasm`, if your bundler does not find that file by itself.
 */
export async function init(source?: WasmSource): Promise<void> {
  if (isLoaded || (source === undefined && loadFromDisk())) return;
  loading ??= load(source ?? locate());
  await loading;
}

/** @internal The module's functions and classes. */
export function core(): typeof glue {
  if (isLoaded || loadFromDisk()) return glue;
  throw new Error("delvegen is not loaded yet: call `await init()` first");
}

function locate(): URL {
  return new URL("./wasm/native_bg.wasm", import.meta.url);
}

async function load(source: WasmSource): Promise<void> {
  try {
    await glue.default({ module_or_path: source });
    isLoaded = true;
  } catch (cause) {
    const place = typeof source === "string" || source instanceof URL ? ` from ${String(source)}` : "";
    throw new Error(`delvegen could not load its WebAssembly${place}: ${String(cause)}`, { cause });
  } finally {
    loading = undefined;
  }
}

/** Asks for `node:fs` without an import, which a bundler would try to follow. */
function loadFromDisk(): boolean {
  const files = (globalThis as Host).process?.getBuiltinModule?.("node:fs");
  if (!files || loading || locate().protocol !== "file:") return false;
  glue.initSync({ module: files.readFileSync(locate()) });
  isLoaded = true;
  return true;
}
