import { signal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Fault } from "../engine/fault.ts";
import type { Thumbnail } from "../engine/worker.ts";
import { fault, view } from "../state.ts";
import { FaultText } from "../ui/FaultText.tsx";
import { change, work } from "../work/history.ts";
import { exploreEngine, PAGE, recipeText, search, showLevels, type Search } from "./search.ts";

interface Findings {
  text: string;
  search: Search;
  levels: Thumbnail[];
  /** The first seed not yet tried. */
  next: number;
  wanted: number;
  error?: Fault;
}

const findings = signal<Findings>({ text: "", search: search.peek(), levels: [], next: 0, wanted: 0 });

function isSearching({ levels, wanted, next, search: { seeds }, error }: Findings): boolean {
  return levels.length < wanted && next < seeds && error === undefined;
}

function lookFor(start: Findings): void {
  findings.value = start;
  exploreEngine.submit({
    async run(api, isStale) {
      for (let now = start; isSearching(now); findings.value = now) {
        const { seed, next } = await api.find(now.text, now.search.where, now.next, now.search.seeds);
        const found = seed === undefined ? [] : [await api.thumbnail(now.text, seed)];
        if (isStale()) return;
        now = { ...now, levels: [...now.levels, ...found], next };
      }
    },
    fail: (error) => (findings.value = { ...findings.peek(), error }),
  });
}

function Card({ level: { seed, image, rooms, walk } }: { level: Thumbnail }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.drawImage(image, 0, 0), [image]);
  const open = (): void => {
    change({ seed, saved: undefined });
    view.value = "Map";
    document.getElementById("tab-Map")?.focus();
  };
  return (
    <button class="thumbnail" aria-current={seed === work.value.seed && work.value.saved === undefined} onClick={open}>
      <canvas ref={canvas} width={image.width} height={image.height} aria-hidden="true" />
      <strong>Seed {seed}</strong> <small>{`${rooms} rooms, ${walk} steps`}</small>
    </button>
  );
}

export function Gallery(): JSX.Element {
  useSignalEffect(() => {
    if (view.value !== "Gallery") return;
    const [old, text] = [findings.peek(), recipeText.value];
    const isSame = old.text === text && old.search === search.value;
    lookFor(isSame ? old : { text, search: search.value, levels: [], next: 0, wanted: PAGE });
  });
  const now = findings.value;
  const isBusy = isSearching(now);
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (box.current) box.current.value = search.value.where;
  }, [search.value]);
  return (
    <div class="explore" aria-busy={isBusy}>
      <form
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          showLevels(box.current?.value ?? "");
        }}
      >
        <input
          ref={box}
          type="search"
          aria-label="Conditions"
          placeholder="rooms >= 12, walk > 150"
          spellcheck={false}
        />
        <button>Search</button>
        <p role="status">{`${now.levels.length} found in ${now.next.toLocaleString("en")} seed${now.next === 1 ? "" : "s"}${isBusy ? "…" : ""}`}</p>
      </form>
      {now.error && (
        <p class="problem" role="alert">
          <FaultText fault={now.error} retry={() => lookFor({ ...now, error: undefined })} />
        </p>
      )}
      {/* A search skips the seeds that fail, so this may be why it finds none. */}
      {!now.error && now.levels.length === 0 && now.next > 0 && fault.value?.kind === "no_fit" && (
        <p class="problem">{`Seed ${work.value.seed} fails, and others may too. ${fault.value.message}`}</p>
      )}
      <div class="cards">
        {now.levels.map((level) => (
          <Card key={level.seed} level={level} />
        ))}
      </div>
      {now.levels.length >= PAGE && now.next < now.search.seeds && (
        <button class="more" onClick={() => lookFor({ ...now, wanted: now.levels.length + PAGE })}>
          Show more
        </button>
      )}
    </div>
  );
}
