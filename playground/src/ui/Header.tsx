import type { Preset } from "delvegen";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { Downloads } from "../share/Downloads.tsx";
import { linkTo } from "../share/link.ts";
import { openFile } from "../share/open.ts";
import { tell, warn, type Library } from "../state.ts";
import { change, work } from "../work/history.ts";
import { Icon, IconButton } from "./Icon.tsx";
import logo from "./logo.svg";

async function copyLink(presets: Preset[]): Promise<void> {
  const isSaved = work.value.saved !== undefined;
  const link = linkTo(work.value, presets);
  if (link === undefined) {
    warn(`This ${isSaved ? "dungeon" : "recipe"} is too large for a link. Download it instead.`);
    return;
  }
  history.replaceState(history.state, "", link);
  try {
    await navigator.clipboard.writeText(link);
    tell(`Copied a link to this ${isSaved ? "saved dungeon" : "recipe and seed"}.`);
  } catch {
    tell("The link is in the address bar.");
  }
}

function SeedPicker(): JSX.Element {
  const { seed } = work.value;
  const number = /^\d+$/.test(seed) ? BigInt(seed) : undefined;
  const go = (to: bigint | number): void => change({ seed: String(to) });
  return (
    <div class="seed">
      <label for="seed">Seed</label>
      <IconButton icon="left" label="Previous seed" disabled={!number} onClick={() => go((number ?? 1n) - 1n)} />
      <input
        id="seed"
        value={seed}
        spellcheck={false}
        autocomplete="off"
        onInput={(event) => change({ seed: event.currentTarget.value })}
      />
      <IconButton icon="right" label="Next seed" onClick={() => go((number ?? 0n) + 1n)} />
      <IconButton icon="dice" label="Random seed" onClick={() => go(Math.floor(Math.random() * 1e6))} />
    </div>
  );
}

export function Header({ library: { presets, formats } }: { library: Library }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <header>
      <h1>
        <img src={logo} alt="" /> delvegen <span class="wide">playground</span>
      </h1>
      <SeedPicker />
      <div class="actions">
        <input
          ref={picker}
          type="file"
          accept=".toml,.json,.jsonl,.txt"
          hidden
          onChange={({ currentTarget }) => {
            openFile(currentTarget.files?.[0]);
            currentTarget.value = "";
          }}
        />
        <button aria-label="Open" title="Open a recipe or a saved dungeon" onClick={() => picker.current?.click()}>
          <Icon name="open" /> <span class="wide">Open</span>
        </button>
        <button aria-label="Copy link" onClick={() => void copyLink(presets)}>
          <Icon name="link" /> <span class="wide">Copy link</span>
        </button>
        <Downloads formats={formats} />
      </div>
    </header>
  );
}
