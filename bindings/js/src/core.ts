import { WasmModule, type WasmSource } from "./wasm-module.js";
import * as glue from "./wasm/generator.js";

/** @internal */
export const core = new WasmModule(
  glue,
  () => new URL("./wasm/generator_bg.wasm", import.meta.url),
  "call `await init()` first",
);

/**
 * Loads the generator. A browser must await this once; Node loads on first use.
 * @param source `delvegen/generator.wasm`, if your bundler does not find that file by itself.
 */
export function init(source?: WasmSource): Promise<void> {
  return core.load(source);
}
