import { useSignal } from "@preact/signals";
import type { ExportOptions, Format, FormatInfo } from "delvegen/formats";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { toFault } from "../engine/fault.ts";
import { runAlone } from "../engine/thread.ts";
import { isJson } from "../recipe/document.ts";
import { fault, warn } from "../state.ts";
import { Icon } from "../ui/Icon.tsx";
import { work } from "../work/history.ts";

interface Choice {
  label: string;
  options?: ExportOptions;
}

const MISSION: Choice = { label: "Mission diagram", options: { style: "mission" } };

/** A format that is not listed here is offered under its own name. */
const CHOICES: Partial<Record<Format, Choice[]>> = {
  text: [{ label: "Text map" }],
  json: [{ label: "Saved dungeon" }],
  jsonl: [{ label: "Saved dungeon, one line" }],
  png: [
    { label: "Ink map" },
    { label: "Pixel art", options: { style: "tiles" } },
    { label: "Minimap", options: { style: "minimap" } },
    MISSION,
  ],
  svg: [{ label: "Ink map" }, { label: "Minimap", options: { style: "minimap" } }, MISSION],
  tmx: [{ label: "Tiled map" }],
  tmj: [{ label: "Tiled map as JSON" }],
  ldtk: [{ label: "LDtk project" }],
  uvtt: [{ label: "Virtual tabletop" }],
  dot: [{ label: "Mission for Graphviz" }],
};

/** Whether a file would give everything away, so that there is none for players. */
function isWhole(format: Format, options?: ExportOptions): boolean {
  return format.startsWith("json") || format === "dot" || options?.style === "mission";
}

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A players' file says so, and does not give away the seed, from which anyone can make the whole map. */
function fileName(seed: string, isForPlayers: boolean): string {
  return isForPlayers ? "players-map" : `dungeon-${seed.replaceAll(/[^\p{L}\p{N}]+/gu, "_").slice(0, 40)}`;
}

export function Downloads({ formats }: { formats: FormatInfo[] }): JSX.Element {
  const forPlayers = useSignal(false);
  const jobs = useSignal(0);
  const menu = useRef<HTMLDivElement>(null);
  const recipeExtension = isJson(work.value.text) ? "json" : "toml";

  const download = (format: Format, options: ExportOptions = {}): void => {
    const [{ text, seed, saved }, players] = [work.value, forPlayers.value];
    jobs.value++;
    runAlone(async (api) => {
      const name = fileName(seed, players);
      const { file, warnings } = await api.download({ text, seed, saved }, format, { ...options, name, players });
      save(file);
      if (warnings.length > 0)
        warn(`${file.name} is saved, with a warning: ${warnings.map(({ message }) => message).join(". ")}.`);
      menu.current?.hidePopover();
    })
      .catch((thrown: unknown) => warn(`The download failed: ${toFault(thrown).message}`))
      .finally(() => jobs.value--);
  };

  return (
    <>
      <button class="primary" popovertarget="downloads" aria-label="Download">
        <Icon name="download" /> <span class="wide">Download</span>
      </button>
      <div
        ref={menu}
        id="downloads"
        class="menu"
        popover="auto"
        role="group"
        aria-label="Downloads"
        aria-busy={jobs.value > 0}
      >
        <button onClick={() => save(new File([work.value.text], `recipe.${recipeExtension}`))}>
          Recipe <code>.{recipeExtension}</code>
        </button>
        <hr />
        {formats.flatMap(({ name, extension }) =>
          (CHOICES[name] ?? [{ label: name }]).map(({ label, options }) => (
            <button
              key={name + label}
              disabled={fault.value !== undefined || (forPlayers.value && isWhole(name, options))}
              onClick={({ detail: clicks }) => clicks < 2 && download(name, options)}
            >
              {label} <code>.{extension}</code>
            </button>
          )),
        )}
        <hr />
        <label>
          <input type="checkbox" onChange={(event) => (forPlayers.value = event.currentTarget.checked)} />A handout for
          players
        </label>
      </div>
    </>
  );
}
