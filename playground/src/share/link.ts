// The address holds the recipe and the seed, after its `#`, so that no server ever sees them.

import type { Preset } from "delvegen";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

import type { Source } from "../engine/level.ts";
import { change, source, warn } from "../state.ts";

const MOST_LINK_CHARS = 100_000;
const MOST_RECIPE_BYTES = 2 ** 21;
/** Browsers limit how often the address may change. */
const QUIET_MS = 400;

/** The link to a recipe and a seed, or none if the recipe is too long for one. */
export function linkTo({ text, seed }: Source, presets: Preset[]): string | undefined {
  const preset = presets.find(({ toml }) => toml === text);
  const bytes = strToU8(text);
  if (bytes.length >= MOST_RECIPE_BYTES) return undefined;
  const fields = new URLSearchParams(preset ? { seed, preset: preset.name } : { seed, recipe: pack(bytes) }).toString();
  return fields.length > MOST_LINK_CHARS ? undefined : new URL(`#${fields}`, location.href).href;
}

/** Opens the link in the address now and whenever it changes, and keeps the address up to date. */
export function followLinks(presets: Preset[]): void {
  const open = (): void => {
    try {
      change(read(location.hash.slice(1), presets));
    } catch (error) {
      warn(`This link could not be opened: ${(error as Error).message}.`);
      if (source.peek().text === "") change(read("", presets));
    }
  };
  open();
  addEventListener("hashchange", open);
  let timer: ReturnType<typeof setTimeout> | undefined;
  source.subscribe((now) => {
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", linkTo(now, presets) ?? "#"), QUIET_MS);
  });
}

function read(hash: string, presets: Preset[]): Partial<Source> {
  if (hash.length > MOST_LINK_CHARS) throw new Error("it is too long");
  const fields = new URLSearchParams(hash);
  const [seed, packed, name] = [fields.get("seed") ?? "1", fields.get("recipe"), fields.get("preset")];
  if (packed !== null) return { seed, text: unpack(packed) };
  const preset = presets.find((known) => name === null || known.name === name.toLowerCase());
  if (!preset) throw new Error(`there is no preset named "${name ?? ""}"`);
  return { seed, text: preset.toml };
}

function pack(bytes: Uint8Array): string {
  const base64 = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpack(packed: string): string {
  let bytes: Uint8Array;
  try {
    const deflated = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    bytes = deflated.length > 0 ? inflateSync(deflated, { out: new Uint8Array(MOST_RECIPE_BYTES) }) : deflated;
  } catch (cause) {
    throw new Error("its recipe is cut short or damaged", { cause });
  }
  if (bytes.length >= MOST_RECIPE_BYTES) throw new Error("its recipe is too long");
  return strFromU8(bytes);
}
