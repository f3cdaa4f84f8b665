// What the gallery looks for, and the worker that it shares with the survey.

import { computed, signal } from "@preact/signals";

import { Engine } from "../engine/engine.ts";
import { view } from "../state.ts";
import { work } from "../work/history.ts";

export const PAGE = 24;
const MOST_SEEDS = 100_000;

export interface Search {
  /** Conditions, with commas between them. */
  where: string;
  /** The search covers the seeds below this. */
  seeds: number;
}

export const search = signal<Search>({ where: "", seeds: MOST_SEEDS });
export const recipeText = computed(() => work.value.text);
export const exploreEngine = new Engine();

export function showLevels(where: string, seeds = MOST_SEEDS): void {
  search.value = { where, seeds };
  view.value = "Gallery";
}

view.subscribe((shown) => {
  if (shown === "Map") exploreEngine.cancel();
});
