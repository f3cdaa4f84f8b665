// Colour laid over the floor: by depth, intensity or lock zone, or on the passages that a stage adds.

import type { Room } from "delvegen";

import type { Level } from "../engine/level.ts";
import { Stage } from "../engine/stages.ts";
import { toCanvas } from "./chunks.ts";
import { ACCENT, depthColour, keyColour } from "./colours.ts";

export type Tint = "depth" | "intensity" | "zones" | undefined;

/** The number that a tint shows in a room. Intensity follows from the locks, and so comes with them. */
export function figureOf({ stage }: Level, room: Room, tint: Tint): number | null {
  if (tint === "intensity") return stage >= Stage.Locks ? room.intensity : null;
  return tint === "depth" ? room.depth : null;
}

/** The pixel of each CSS colour. */
function toPixels(colours: (string | undefined)[]): Uint32Array {
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const pixels = new Map<string | undefined, number>([[undefined, 0]]);
  for (const colour of new Set(colours)) {
    if (colour === undefined || !context) continue;
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    pixels.set(colour, new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0] ?? 0);
  }
  return Uint32Array.from(colours, (colour) => pixels.get(colour) ?? 0);
}

function roomColours(level: Level, tint: Tint): (string | undefined)[] {
  const { rooms, lockZones, metrics } = level;
  const most = tint === "depth" ? Math.max(1, metrics.depth ?? 1) : 100;
  const figures = rooms.map((room) => figureOf(level, room, tint));
  const colours = figures.map((figure) => (figure === null ? undefined : depthColour(figure / most)));
  for (const zone of tint === "zones" ? lockZones : []) {
    const key = zone.keys.at(-1);
    for (const room of zone.rooms) colours[room] = key === undefined ? undefined : keyColour(level, key);
  }
  return colours;
}

/** A picture with one pixel for each tile, or none if it would be empty. */
export function washOf(level: Level, tint: Tint): OffscreenCanvas | undefined {
  if (tint === undefined && level.newPassages.length === 0) return undefined;
  const passages: (string | undefined)[] = [];
  for (const id of level.newPassages) passages[id] = ACCENT;
  const [byRoom, byPassage] = [toPixels(roomColours(level, tint)), toPixels(passages)];
  const image = new ImageData(level.width, level.height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) {
    const [room, passage] = [level.roomIds[index] ?? -1, level.passageIds[index] ?? -1];
    if (room >= 0 || passage >= 0) pixels[index] = (room >= 0 ? byRoom[room] : byPassage[passage]) ?? 0;
  }
  return toCanvas(image);
}
