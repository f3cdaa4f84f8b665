import { take_panic } from "./wasm/native.js";

/** `invalid`: the input is faulty. `no_fit`: no dungeon meets all its settings. `broken`: a dungeon breaks a guarantee. */
export type ErrorKind = "invalid" | "no_fit" | "broken";

/** A place in the text that was read. */
export interface TextLocation {
  /** From 1. */
  line: number;
  /** The character in the line, from 1. */
  column: number;
  /** `text.slice(start, end)` is the part at fault. */
  start: number;
  end: number;
}

type Fields = Pick<DelvegenError, "message" | "kind" | "reason" | "keys" | "help" | "location">;

/** Why there is no result. Its `message` is complete: the place, the keys, the reason and the help. */
export class DelvegenError extends Error {
  override readonly name = "DelvegenError";
  readonly kind: ErrorKind;
  /** What is wrong, without the place or the help. */
  readonly reason: string;
  /** The recipe keys at fault, such as `spawn[2].count`, the likeliest one to change first. */
  readonly keys: readonly string[];
  /** What to change. */
  readonly help: string | null;
  /** Where the fault is, if it came from text. */
  readonly location: TextLocation | null;

  /** @internal */
  constructor({ message, kind, reason, keys, help, location }: Fields) {
    super(message);
    this.kind = kind;
    this.reason = reason;
    this.keys = keys;
    this.help = help;
    this.location = location;
  }
}

/** @internal Runs a call into WebAssembly, which throws its errors as JSON text. */
export function native<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    if (typeof thrown === "string") throw new DelvegenError(JSON.parse(thrown) as Fields);
    const panic = thrown instanceof WebAssembly.RuntimeError ? take_panic() : undefined;
    throw panic === undefined ? thrown : new Error(`this is a bug in delvegen: ${panic}`, { cause: thrown });
  }
}

/** @internal WebAssembly would take anything else for a wild pointer. */
export function text(value: unknown, name: string): string {
  if (typeof value === "string") return value;
  throw new TypeError(`${name} must be a string, not ${Object.prototype.toString.call(value).slice(8, -1)}`);
}

/** @internal Types do not stop a script, nor a value that came out of a worker or a file. */
export function instance<T>(value: T, kind: abstract new (...parts: never[]) => T, wanted: string): T {
  if (value instanceof kind) return value;
  throw new TypeError(`this takes ${wanted}`);
}
