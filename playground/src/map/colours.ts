export const ACCENT = "#f2b84b";

const ZONE_COLOURS = ["#e86a6a", "#5f9dff", "#58c97a", "#e8cf4f", "#b784f0", "#f0954d", "#4fd0dc", "#f08fc0"];
const KEY_NAMES = ["red", "blue", "green", "yellow", "purple", "orange", "cyan", "pink"];
const KEYLESS = "#6fb5a8";

/** The colour that a key's name says, or else one that depends on the name alone. */
export function keyColour(key: string | undefined): string {
  if (key === undefined) return KEYLESS;
  const hash = new TextEncoder().encode(key).reduce((sum, byte) => (sum * 31 + byte) % 360, 7);
  return (
    ZONE_COLOURS[KEY_NAMES.indexOf(key)] ??
    (/^[a-z]+$/.test(key) && CSS.supports("color", key) ? key : `hsl(${hash} 70% 65%)`)
  );
}

/** From teal at the start to pink in the deepest room. */
export function depthColour(share: number): string {
  return `hsl(${165 + 175 * share} 80% 58%)`;
}
