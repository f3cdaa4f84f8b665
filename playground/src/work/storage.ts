// Keeps work in the browser: each tab's history for when it reloads, and recent work for every tab and visit.

import { steps, type Steps, type Work } from "./history.ts";

const STEPS_KEY = "delvegen.steps";
const RECENT_KEY = "delvegen.recent";
const MOST_RECENT = 20;
/** A browser keeps about five million characters for a site. */
const MOST_WORK_CHARS = 1_500_000;

export interface Recent extends Work {
  /** When it was last shown, as `Date.now()` gives it. */
  time: number;
}

/** The present is missing if it was too large to keep. */
type KeptSteps = Omit<Steps, "present"> & { present: Work | undefined };

type Store = "localStorage" | "sessionStorage";

/** A browser may deny all storage, and then even naming it throws. */
function load(store: Store, key: string): unknown {
  try {
    return JSON.parse(window[store].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Stores `part(count)`, with as high a count as there is room for. */
function save(store: Store, key: string, most: number, part: (count: number) => unknown): void {
  for (let count = most; count > 0; count >>= 1) {
    try {
      return window[store].setItem(key, JSON.stringify(part(count)));
    } catch {
      continue;
    }
  }
}

function isSmall({ text, saved = "" }: Work): boolean {
  return text.length + saved.length <= MOST_WORK_CHARS;
}

function isWork(kept: unknown): kept is Work {
  const { id, name, text, seed, leftLayouts } = (kept ?? {}) as Partial<Work>;
  return [id, name, text, seed].every((field) => typeof field === "string") && typeof leftLayouts === "object";
}

function worksIn(kept: unknown): Work[] {
  return Array.isArray(kept) ? kept.filter(isWork) : [];
}

export function keepSteps(): void {
  const { past, present, future } = steps.peek();
  const nearest = (count: number): KeptSteps => ({
    past: past.filter(isSmall).slice(-count),
    present: isSmall(present) ? present : undefined,
    future: future.filter(isSmall).slice(0, count),
  });
  save("sessionStorage", STEPS_KEY, Math.max(1, past.length, future.length), nearest);
}

export function keptSteps(): KeptSteps {
  const { past, present, future } = (load("sessionStorage", STEPS_KEY) ?? {}) as Partial<KeptSteps>;
  return { past: worksIn(past), present: worksIn([present])[0], future: worksIn(future) };
}

/** The newest first. */
export function recentWork(): Recent[] {
  return worksIn(load("localStorage", RECENT_KEY)) as Recent[];
}

export function keepRecent(shown: Work): void {
  if (!isSmall(shown)) return;
  const isOther = ({ id, text, saved }: Work): boolean =>
    id !== shown.id && (text !== shown.text || saved !== shown.saved);
  const all = [{ ...shown, time: Date.now() }, ...recentWork().filter(isOther)];
  save("localStorage", RECENT_KEY, MOST_RECENT, (count) => all.slice(0, count));
}
