import { core } from "./core.js";
import { native } from "./error.js";

/** A whole number from 0 to 2⁶⁴ − 1 is itself. Any other number or text is hashed, as the command line does. */
export type Seed = number | bigint | string;

/** @internal */
export function toSeed(seed: Seed): bigint {
  if (typeof seed === "string" || typeof seed === "bigint") return native(() => core().seed_from_text(String(seed)));
  if (Number.isSafeInteger(seed) && seed >= 0) return BigInt(seed);
  if (!Number.isFinite(seed)) throw new TypeError(`a seed is a number, a bigint or a string, not ${String(seed)}`);
  if (Math.abs(seed) > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(`the seed ${String(seed)} has lost its last digits; pass it as a bigint or a string`);
  }
  return toSeed(String(seed));
}

/** @internal WebAssembly would wrap a number outside these bounds around. */
export function whole(value: number | bigint, name: string, most: bigint): bigint {
  if ((typeof value === "bigint" || Number.isSafeInteger(value)) && value >= 0 && value <= most) return BigInt(value);
  throw new RangeError(`${name} must be a whole number from 0 to ${String(most)}, not ${String(value)}`);
}
