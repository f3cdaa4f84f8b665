// How the map is being looked at.

import { signal } from "@preact/signals";
import type { Point } from "delvegen";

import { Stage } from "../engine/stages.ts";
import { level, stage } from "../state.ts";
import type { Overlays } from "./overlays.ts";
import { Walk } from "./walk.ts";

export const overlays = signal<Overlays>({ graph: false, path: false, roles: true, tint: undefined });
/** The tile whose details show. */
export const pointed = signal<Point | undefined>(undefined);
/** Whether that tile is in the left half of the screen, and in the lower half, so that its card can keep out of the way. */
export const pointedSide = signal({ isLeft: false, isLow: false });
export const walk = signal<Walk | undefined>(undefined);
/** The tiles whose picture the last step changed. It is new after each step, since a walk changes in place. */
export const turn = signal<Point[]>([]);

export function setWalking(isWalking: boolean): void {
  walk.value = isWalking && level.value ? new Walk(level.value, (tiles) => (turn.value = tiles)) : undefined;
  pointed.value = undefined;
  if (isWalking) stage.value = Stage.Spawns;
}

level.subscribe(() => {
  pointed.value = undefined;
  if (walk.peek()) setWalking(true);
});
