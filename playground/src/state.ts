// What the designer is working on, and the level that it gives.

import { signal } from "@preact/signals";

import { Engine } from "./engine/engine.ts";
import type { Fault } from "./engine/fault.ts";
import type { Level, Source } from "./engine/level.ts";
import type { Api } from "./engine/worker.ts";

/** What the core offers. It is fetched once. */
export type Library = Awaited<ReturnType<Api["library"]>>;

export const source = signal<Source>({ text: "", seed: "1", saved: undefined });
/** The last level that could be made. */
export const level = signal<Level | undefined>(undefined);
/** Why the source gives no level. */
export const fault = signal<Fault | undefined>(undefined);
export const isBusy = signal(true);
export const view = signal<"Map" | "Gallery" | "Survey">("Map");
/** A passing message about a link, a file or a download. */
export const notice = signal<{ text: string; isError: boolean } | undefined>(undefined);

export const mapEngine = new Engine();

/** Changes the source and makes its level. Any change leaves an opened dungeon behind. */
export function change(changes: Partial<Source>): void {
  const wanted = { ...source.peek(), saved: undefined, ...changes };
  source.value = wanted;
  isBusy.value = true;
  mapEngine.submit({
    async run(api, isStale) {
      level.value = await api.level(wanted);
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
