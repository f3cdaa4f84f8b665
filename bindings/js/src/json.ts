/** @internal JSON for the core. `JSON.stringify` would turn NaN into null, and so into a default without a word. */
export function toJson(value: unknown): string {
  return JSON.stringify(value ?? null, (_key, item: unknown) => {
    if (typeof item === "bigint") return Number(item);
    if (item instanceof Map) return Object.fromEntries(item) as unknown;
    if (item instanceof Set) return [...item] as unknown;
    return typeof item === "number" && !Number.isFinite(item) ? String(item) : item;
  });
}
