import type { Level } from "../engine/level.ts";

export const ACCENT = "#f2b84b";

/** The colour of the key's own picture. */
export function keyColour({ keyColours }: Level, key: string): string {
  return keyColours.get(key) ?? ACCENT;
}

/** From teal at the start to pink in the deepest room. */
export function depthColour(share: number): string {
  return `hsl(${165 + 175 * share} 80% 58%)`;
}
