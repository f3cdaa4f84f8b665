// What the designer is working on, and the one history that undoes every change to it.
// An editor needs no undo of its own: it shows `work`, and calls `change`.

import { computed, signal } from "@preact/signals";

import type { Source } from "../engine/level.ts";

const MOST_STEPS = 200;

/** A recipe and a seed, from the preset, file or link that began them through all their changes. */
export interface Work extends Source {
  id: string;
  /** Where it began. */
  name: string;
  /** For each layout that was left for another, the text as it was then. */
  leftLayouts: Record<string, string>;
}

export interface Steps {
  past: Work[];
  present: Work;
  future: Work[];
}

const NOTHING: Work = { id: "", name: "", text: "", seed: "1", saved: undefined, leftLayouts: {} };

export const steps = signal<Steps>({ past: [], present: NOTHING, future: [] });
export const work = computed(() => steps.value.present);
/** Counts the times that the work was replaced and not edited, so that controls can drop what was half typed. */
export const jumps = signal(0);

let isStepOpen = false;

/** Changes up to here are undone together, as those of one drag of a slider are. */
export function endStep(): void {
  isStepOpen = false;
}

export function isSameSource(one: Source, other: Source): boolean {
  return one.text === other.text && one.seed === other.seed && one.saved === other.saved;
}

/** Edits the work. Any change leaves an opened dungeon behind. */
export function change(changes: Partial<Omit<Work, "id" | "name">>): void {
  const changed = { ...work.peek(), ...changes };
  if (isSameSource(changed, work.peek())) return;
  record({ ...changed, saved: undefined });
  isStepOpen = true;
}

/** Puts new work in place of the present, as one step. It keeps the seed unless it has its own. */
export function begin(name: string, source: Partial<Work>): void {
  const id = `${Date.now()}-${Math.random()}`;
  const fresh = { ...NOTHING, seed: work.peek().seed, ...source, id, name };
  if (work.peek() === NOTHING || !isSameSource(fresh, work.peek())) resume(fresh);
}

/** Goes back to earlier work, as one step. */
export function resume(earlier: Work): void {
  endStep();
  if (earlier !== work.peek()) record(earlier);
  jumps.value++;
}

export function undo(): void {
  const { past, present, future } = steps.peek();
  const last = past.at(-1);
  if (last) jump({ past: past.slice(0, -1), present: last, future: [present, ...future] });
}

export function redo(): void {
  const { past, present, future } = steps.peek();
  const [next, ...later] = future;
  if (next) jump({ past: [...past, present], present: next, future: later });
}

function jump(to: Steps): void {
  endStep();
  steps.value = to;
  jumps.value++;
}

function record(next: Work): void {
  const { past, present } = steps.peek();
  const isKept = !isStepOpen && present !== NOTHING;
  steps.value = { past: isKept ? [...past, present].slice(-MOST_STEPS) : past, present: next, future: [] };
}
