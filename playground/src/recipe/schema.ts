/** The part of JSON Schema that the core's recipe schema uses. */
export interface Schema {
  type?: string;
  description?: string;
  default?: unknown;
  const?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  anyOf?: Schema[];
  oneOf?: Schema[];
  /** Another spelling of `const`. */
  "x-alias"?: string;
  /** A number's usual range. */
  "x-slider"?: [number, number];
  /** Marks a pair that is `[low, high]`. */
  "x-range"?: boolean;
  /** The layouts that ignore this key. */
  "x-unused-in"?: string[];
}

export function isNumber(schema: Schema | undefined): boolean {
  return schema?.type === "integer" || schema?.type === "number";
}

/** Keys that stand in place of each other. A table with both is an error, so setting one takes the other out. */
export const RIVALS: Partial<Record<string, string>> = { count: "per_room", per_room: "count", map: "file" };

/** The schema lists keys by the alphabet. These come first, in this order. */
const LEADING =
  "kind name role between pattern layout width height share theme count size links region rooms corridors locks key doors special terrain spawn";

export function keysOf(schema: Schema): [string, Schema][] {
  const rank = (key: string): number => LEADING.split(" ").indexOf(key) >>> 0;
  return Object.entries(schema.properties ?? {}).sort(([a], [b]) => rank(a) - rank(b));
}

/** `leaf_size` as "Leaf size". */
export function titleOf(key: string): string {
  return key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");
}
