// The level that the work gives, and what the page shows.

import { signal } from "@preact/signals";

import { Engine } from "./engine/engine.ts";
import type { Fault } from "./engine/fault.ts";
import type { Level } from "./engine/level.ts";
import { Stage } from "./engine/stages.ts";
import type { Api } from "./engine/worker.ts";
import { work } from "./work/history.ts";

/** What the core offers. It is fetched once. */
export type Library = Awaited<ReturnType<Api["library"]>>;

/** How far the level is to be built up. */
export const stage = signal<number>(Stage.Spawns);
/** The last level that could be made. */
export const level = signal<Level | undefined>(undefined);
/** Why the work gives no level. */
export const fault = signal<Fault | undefined>(undefined);
export const isBusy = signal(true);
export const view = signal<"Map" | "Mission" | "Gallery" | "Survey">("Map");
/** A passing message about a link, a file or a download. */
export const notice = signal<{ text: string; isError: boolean } | undefined>(undefined);

export const mapEngine = new Engine();

/** Makes the level of the work at the chosen stage. */
export function makeLevel(): void {
  const [{ text, seed, saved }, wanted] = [work.value, stage.value];
  isBusy.value = true;
  mapEngine.submit({
    async run(api, isStale) {
      level.value = await api.level({ text, seed, saved }, wanted);
      fault.value = undefined;
      isBusy.value = isStale();
    },
    fail(error) {
      fault.value = error;
      isBusy.value = false;
    },
  });
}

export function tell(text: string): void {
  notice.value = { text, isError: false };
}

export function warn(text: string): void {
  notice.value = { text, isError: true };
}
