// Finds a place for each room's label: by its room, and over no other label, key, lock or stairs.

import type { Point, Room } from "delvegen";

import type { Level } from "../engine/level.ts";
import { boxAround, overlapArea, overlaps, type Box } from "./box.ts";
import type { Camera } from "./camera.ts";

export const LABEL_HEIGHT = 18;

/** A place costs more the further it is from the middle of the room's top, and for what it covers. */
const COSTS = { row: 1, shift: 3, corridor: 1, otherRoom: 4, wholeRoom: 16 };
/** How far a label may slide sideways, as a share of its room's width or its own. */
const SHIFTS = [0, -0.2, 0.2, -0.4, 0.4, -0.6, 0.6];

export interface Wish {
  room: Room;
  width: number;
  /** Whether it belongs in the middle of the room, and not above it. */
  isCentred: boolean;
  /** Whether it is to be drawn even where it lies over other rooms. */
  isVital: boolean;
}

/** Hands out places in CSS pixels, first come, first served. */
export class LabelPlacer {
  readonly #taken: Box[];

  /** @param obstacles What no label may cover. */
  constructor(
    readonly level: Level,
    readonly camera: Camera,
    obstacles: Box[],
  ) {
    this.#taken = [...camera.covers, ...obstacles];
  }

  /** The best free place, or none. */
  place(wish: Wish): Box | undefined {
    const { room, width, isVital } = wish;
    const { zoom } = this.camera;
    const centre = this.camera.toScreen([room.x + room.width / 2, room.y + room.height / 2]);
    const home = boxAround(centre, room.width * zoom, room.height * zoom);
    const [middle, reach] = [centre[0], Math.max(width, home.width)];
    const [screenWidth, screenHeight] = this.camera.screen;
    let best: { box: Box; cost: number } | undefined;
    for (const [row, y] of this.#rows(wish).entries()) {
      for (const shift of SHIFTS) {
        const base = row * COSTS.row + Math.abs(shift) * COSTS.shift;
        if (best && best.cost <= base) continue;
        const x = Math.min(Math.max(middle + shift * reach, width / 2), screenWidth - width / 2);
        const box = boxAround([x, y], width, LABEL_HEIGHT);
        const isShown = box.y >= 0 && box.y + box.height <= screenHeight && Math.abs(x - middle) <= reach;
        const spaced = boxAround([x, y], width + 2, LABEL_HEIGHT + 2);
        if (!isShown || this.#taken.some((other) => overlaps(spaced, other))) continue;
        const { own, others, corridors } = this.#under(box, room);
        if (others > own && !isVital) continue;
        const hiding = wish.isCentred ? 0 : (overlapArea(box, home) / (home.width * home.height)) * COSTS.wholeRoom;
        const cost = base + hiding + others * COSTS.otherRoom + corridors * COSTS.corridor;
        if (!best || cost < best.cost) best = { box, cost };
      }
    }
    if (best) this.#taken.push(best.box);
    return best?.box;
  }

  /** The heights to try, the best first. A cave fills little of its box, so they go by the floor of its middle column. */
  #rows({ room, isCentred, isVital }: Wish): number[] {
    const column = room.x + (room.width >> 1);
    const floor = Array.from({ length: room.height }, (_, down) => room.y + down).filter(
      (row) => this.level.roomIds[row * this.level.width + column] === room.id,
    );
    const heightOf = (row: number): number => this.camera.toScreen([0, row])[1];
    const [top, bottom] = [heightOf(floor[0] ?? room.y), heightOf((floor.at(-1) ?? room.y) + 1)];
    const half = LABEL_HEIGHT / 2 + 1;
    const [above, below] = [top - this.camera.zoom - half, bottom + this.camera.zoom + half];
    const middle = (top + bottom) / 2;
    const [high, low] = [Math.min(top + half, middle), Math.max(bottom - half, middle)];
    if (isCentred) return [middle, (middle + low) / 2, low, high];
    const further = isVital ? [1, -1, 2, -2].map((rows) => (rows > 0 ? above : below) - rows * half) : [];
    return [above, high, low, below, middle, ...further];
  }

  /** What lies under a few points of a label, and just past it, where a room would seem to be the one named. */
  #under({ x, y, width, height }: Box, room: Room): { own: number; others: number; corridors: number } {
    const { level, camera } = this;
    const counts = { own: 0, others: 0, corridors: 0 };
    for (const across of [0, 0.25, 0.5, 0.75, 1]) {
      for (const down of [-0.3, 0.5, 1.3]) {
        const [column, row] = camera.toMap([x + across * width, y + down * height]).map(Math.floor) as Point;
        const index = column >= 0 && column < level.width ? row * level.width + column : -1;
        const id = level.roomIds[index] ?? -1;
        if (id === room.id) counts.own++;
        else if (id >= 0) counts.others++;
        else if (level.tiles[index]) counts.corridors++;
      }
    }
    return counts;
  }
}
