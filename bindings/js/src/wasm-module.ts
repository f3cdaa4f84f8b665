/** A `.wasm` file: its address, its response, its bytes or its compiled module. */
export type WasmSource = string | URL | Response | ArrayBuffer | ArrayBufferView | CompiledModule;

/** `WebAssembly.Module`, which Node's types lack. */
type CompiledModule = object;

/** @internal */
interface Glue {
  default(options: { module_or_path: WasmSource }): Promise<unknown>;
  initSync(options: { module: BufferSource }): unknown;
}

interface Host {
  process?: { getBuiltinModule?(name: "node:fs"): { readFileSync(file: URL): Uint8Array<ArrayBuffer> } };
}

/** @internal One WebAssembly module, which is loaded once. */
export class WasmModule<G extends Glue> {
  readonly #glue: G;
  readonly #locate: () => URL;
  readonly #advice: string;
  #isLoaded = false;
  #loading: Promise<void> | undefined;

  constructor(glue: G, locate: () => URL, advice: string) {
    this.#glue = glue;
    this.#locate = locate;
    this.#advice = advice;
  }

  get exports(): G {
    if (this.#isLoaded || this.#loadFromDisk()) return this.#glue;
    throw new Error(`delvegen is not loaded yet: ${this.#advice}`);
  }

  async load(source?: WasmSource): Promise<void> {
    if (this.#isLoaded || (source === undefined && this.#loadFromDisk())) return;
    this.#loading ??= this.#fetch(source ?? this.#locate());
    await this.#loading;
  }

  async #fetch(source: WasmSource): Promise<void> {
    try {
      await this.#glue.default({ module_or_path: source });
      this.#isLoaded = true;
    } catch (cause) {
      const place = typeof source === "string" || source instanceof URL ? ` from ${String(source)}` : "";
      throw new Error(`delvegen could not load its WebAssembly${place}: ${String(cause)}`, { cause });
    } finally {
      this.#loading = undefined;
    }
  }

  /** Asks for `node:fs` without an import, which a bundler would try to follow. */
  #loadFromDisk(): boolean {
    const files = (globalThis as Host).process?.getBuiltinModule?.("node:fs");
    if (!files || this.#loading || this.#locate().protocol !== "file:") return false;
    this.#glue.initSync({ module: files.readFileSync(this.#locate()) });
    this.#isLoaded = true;
    return true;
  }
}
