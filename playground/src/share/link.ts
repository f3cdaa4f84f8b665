// A link holds the recipe, the seed and any opened dungeon after its `#`, so that no server ever sees them.

import type { Preset } from "delvegen";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

import type { Source } from "../engine/level.ts";

const MOST_LINK_CHARS = 100_000;
const MOST_PACKED_BYTES = 2 ** 21;

/** The address of work that no link can hold. */
export const UNLINKED = "#too-large";

/** The preset that this is, if it is unchanged. */
export function presetOf({ text, saved }: Source, presets: Preset[]): Preset | undefined {
  return saved === undefined ? presets.find(({ toml }) => toml === text) : undefined;
}

/** The link that gives the same level, or none if it would be too long. */
export function linkTo(source: Source, presets: Preset[]): string | undefined {
  const preset = presetOf(source, presets);
  const fields = new URLSearchParams({ seed: source.seed, ...(preset && { preset: preset.name }) });
  for (const [name, text] of Object.entries(preset ? {} : { recipe: source.text, dungeon: source.saved })) {
    if (text === undefined) continue;
    const bytes = strToU8(text.slice(0, MOST_PACKED_BYTES));
    if (bytes.length >= MOST_PACKED_BYTES) return undefined;
    fields.set(name, pack(bytes));
  }
  const hash = `#${fields.toString()}`;
  return hash.length > MOST_LINK_CHARS ? undefined : new URL(hash, location.href).href;
}

export function readLink(hash: string, presets: Preset[]): Source {
  if (hash === UNLINKED) throw new Error("what was here was too large to keep, so open its file again");
  if (hash.length > MOST_LINK_CHARS) throw new Error("it is too long");
  const fields = new URLSearchParams(hash.slice(1));
  const [seed, name] = [fields.get("seed") ?? "1", fields.get("preset")];
  const [text, saved] = [unpack(fields, "recipe"), unpack(fields, "dungeon")];
  if (text !== undefined) return { seed, text, saved };
  const preset = presets.find((known) => name === null || known.name === name.toLowerCase());
  if (!preset) throw new Error(`there is no preset named "${name ?? ""}"`);
  return { seed, text: preset.toml, saved };
}

function pack(bytes: Uint8Array): string {
  const base64 = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpack(fields: URLSearchParams, name: string): string | undefined {
  const packed = fields.get(name);
  if (packed === null) return undefined;
  let bytes: Uint8Array;
  try {
    const deflated = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    if (deflated.length === 0) throw new Error("nothing is there");
    bytes = inflateSync(deflated, { out: new Uint8Array(MOST_PACKED_BYTES) });
  } catch (cause) {
    throw new Error(`its ${name} is cut short or damaged`, { cause });
  }
  if (bytes.length >= MOST_PACKED_BYTES) throw new Error(`its ${name} is too long`);
  return strFromU8(bytes);
}
