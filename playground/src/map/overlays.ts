// Lines and labels over the map, in CSS pixels.

import type { Point, Room } from "delvegen";

import type { Level } from "../engine/level.ts";
import type { Camera } from "./camera.ts";
import { ACCENT, keyColour } from "./colours.ts";
import { Stage } from "./stages.ts";
import type { Tint } from "./wash.ts";

export interface Overlays {
  graph: boolean;
  path: boolean;
  roles: boolean;
  tint: Tint;
}

/** Below this many pixels a tile, labels would cover each other, unless they are few. */
const LABEL_ZOOM = 4;
const FEW_LABELS = 24;
const SHADE = "#14111bdd";

export class OverlayPen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
    readonly level: Level,
  ) {}

  /** `added` is the stage that adds each passage. */
  draw(overlays: Overlays, stage: number, added: number[]): void {
    const { x, y, width, height } = this.camera.visible;
    const shows = (room: Room): boolean =>
      room.x < x + width && room.y < y + height && room.x + room.width > x && room.y + room.height > y;
    const rooms = this.level.rooms.filter(shows);
    Object.assign(this.context, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
    this.context.font = "600 11px system-ui, sans-serif";
    if (overlays.graph) this.#graph(rooms, (passage) => (added[passage] ?? 0) <= stage);
    if (overlays.path && stage >= Stage.Tree) this.#mainPath();
    if (overlays.tint === "zones" || stage === Stage.Locks) this.#locks();
    const isClose = this.camera.zoom >= LABEL_ZOOM;
    const labelled = isClose ? rooms : rooms.filter(({ role, name }) => role !== "normal" || name !== null);
    for (const room of isClose || labelled.length <= FEW_LABELS ? labelled : []) {
      const role = room.role === "normal" || stage < Stage.Locks ? null : room.role;
      const words = [...new Set([room.name, role])].filter((word) => word !== null).join(" · ");
      if ((overlays.roles || stage === Stage.Locks) && words) this.#label(words, this.#labelSpot(room), "#fff");
      if (isClose && overlays.tint === "depth" && room.depth !== null)
        this.#label(`${room.depth}`, this.#at(room.anchor), "#fff");
    }
  }

  /** A frame around the tile under the pointer. */
  cursor(tile: Point): void {
    const { context, camera } = this;
    Object.assign(context, { strokeStyle: "#fff", lineWidth: 1.5 });
    context.strokeRect(...camera.toScreen(tile), camera.zoom, camera.zoom);
  }

  /** The player: a small figure in a pool of light. */
  hero(place: Point): void {
    const { context } = this;
    context.save();
    context.translate(...this.camera.toScreen(place));
    context.scale(this.camera.zoom / 16, this.camera.zoom / 16);
    const light = context.createRadialGradient(8, 8, 4, 8, 8, 56);
    light.addColorStop(0, "#ffd98a55");
    light.addColorStop(1, "#ffd98a00");
    context.fillStyle = light;
    context.fillRect(-48, -48, 112, 112);
    for (const [colour, path] of HERO) {
      context.fillStyle = colour;
      context.fill(new Path2D(path));
    }
    context.restore();
  }

  #at([x, y]: Point): Point {
    return this.camera.toScreen([x + 0.5, y + 0.5]);
  }

  /** Above the room, or just inside it where it would seem to name a neighbour. */
  #labelSpot({ x, y, width }: Room): Point {
    const { roomIds, recipe } = this.level;
    const isFloor = (row: number): boolean => (roomIds[row * this.level.width + x + (width >> 1)] ?? -1) >= 0;
    const isInside = recipe.layout?.kind === "grid" || isFloor(y - 2) || isFloor(y - 3);
    const [left, top] = this.camera.toScreen([x + width / 2, isInside ? y : y - 1]);
    return [left, top + (isInside ? 10 : -10)];
  }

  #graph(shown: Room[], isThere: (passage: number) => boolean): void {
    const { rooms, passages, doors } = this.level;
    const isShown = new Set(shown.map(({ id }) => id));
    const [plain, secret, dots] = [new Path2D(), new Path2D(), new Path2D()];
    for (const passage of passages) {
      if (!isThere(passage.id) || !passage.rooms.some((id) => isShown.has(id))) continue;
      const [first, ...others] = passage.rooms.map((id) => this.#at(rooms[id]?.anchor ?? [0, 0]));
      const path = passage.doors.some((door) => doors[door]?.kind === "secret") ? secret : plain;
      for (const other of others) {
        path.moveTo(...(first ?? other));
        path.lineTo(...other);
      }
    }
    const isClose = this.camera.zoom >= LABEL_ZOOM;
    this.#stroke(plain, "#8fe0ff", isClose ? 2 : 1);
    this.context.setLineDash([2, 6]);
    this.#stroke(secret, "#d0a8ff", isClose ? 2 : 1);
    this.context.setLineDash([]);
    for (const room of isClose ? shown : []) addCircle(dots, this.#at(room.anchor), 2);
    this.#stroke(dots, "#8fe0ff", 4);
  }

  #mainPath(): void {
    const path = new Path2D();
    for (const id of this.level.mainPath) path.lineTo(...this.#at(this.level.rooms[id]?.anchor ?? [0, 0]));
    this.#stroke(path, ACCENT, 3.5);
  }

  /** A ring around each key and each locked door. */
  #locks(): void {
    const keys = this.level.entities.map(({ key, x, y }) => ({ key, tiles: [[x, y] as Point] }));
    for (const { key, tiles } of [...keys, ...this.level.doors]) {
      if (key === null) continue;
      const ring = new Path2D();
      addCircle(ring, this.#at(tiles[tiles.length >> 1] ?? [0, 0]), Math.max(7, this.camera.zoom * 0.9));
      this.#stroke(ring, keyColour(key), 2);
    }
  }

  #stroke(path: Path2D, colour: string, width: number): void {
    if (width > 1) {
      Object.assign(this.context, { strokeStyle: SHADE, lineWidth: width + 2.5 });
      this.context.stroke(path);
    }
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width });
    this.context.stroke(path);
  }

  #label(text: string, [x, y]: Point, colour: string): void {
    const { context } = this;
    const width = context.measureText(text).width + 12;
    context.fillStyle = SHADE;
    context.beginPath();
    context.roundRect(x - width / 2, y - 9, width, 18, 9);
    context.fill();
    context.fillStyle = colour;
    context.fillText(text, x, y);
  }
}

function addCircle(path: Path2D, [x, y]: Point, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Colours and shapes on a tile of 16 x 16. */
const HERO = [
  ["#14111b", "M5 0h6v1h1v6h2v6h-2v3H4v-3H2V7h2V1h1z"],
  ["#3fa7a0", "M5 1h6v6h2v5h-2v1H5v-1H3V8h2z"],
  ["#ffd9b0", "M6 3h4v4H6zM3 10h2v2H3zM11 10h2v2h-2z"],
  ["#14111b", "M6 4h1v1H6zM9 4h1v1H9z"],
  [ACCENT, "M5 10h6v1H5z"],
  ["#7a5230", "M5 13h2v2H5zM9 13h2v2H9z"],
] as const;
