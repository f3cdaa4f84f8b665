// Lines and labels over the map, in CSS pixels.

import type { Point, Room } from "delvegen";

import type { Level } from "../engine/level.ts";
import { Stage } from "../engine/stages.ts";
import { boxAround, overlaps } from "./box.ts";
import type { Camera } from "./camera.ts";
import { ACCENT, keyColour } from "./colours.ts";
import { LABEL_HEIGHT, LabelPlacer, type Wish } from "./labels.ts";
import type { Tint } from "./wash.ts";

export interface Overlays {
  graph: boolean;
  path: boolean;
  roles: boolean;
  tint: Tint;
}

/** Below this many pixels a tile, labels would hide the map, unless they are few. */
const LABEL_ZOOM = 4;
const FEW_LABELS = 24;
const SHADE = "#14111bdd";

export class OverlayPen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
    readonly level: Level,
  ) {}

  /** `player` is the tile of whoever walks the level. */
  draw(overlays: Overlays, player: Point | undefined): void {
    const { visible } = this.camera;
    const rooms = this.level.rooms.filter((room) => overlaps(room, visible));
    const isLockStage = this.level.stage === Stage.Locks;
    Object.assign(this.context, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
    this.context.font = "600 11px system-ui, sans-serif";
    if (overlays.graph) this.#graph(rooms);
    if (overlays.path) this.#mainPath();
    if (overlays.tint === "zones" || isLockStage) this.#rings();

    const placer = this.#placer(player);
    if (overlays.roles || isLockStage) this.#names(rooms, placer);
    for (const room of overlays.tint === "depth" && this.camera.zoom >= LABEL_ZOOM ? rooms : []) {
      if (room.depth !== null) this.#label(`${room.depth}`, placer, { room, isCentred: true, isVital: false });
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

  /** Keeps labels off the keys, the locks, the stairs and the player. */
  #placer(player: Point | undefined): LabelPlacer {
    const { level, camera } = this;
    const ringed = this.#keysAndLocks().flatMap(({ tiles }) => tiles);
    const obstacles = [
      ...ringed.map((tile) => boxAround(this.#at(tile), 2 * this.#ringRadius)),
      ...[level.start, level.exit, player ?? level.start].map((tile) => boxAround(this.#at(tile), camera.zoom)),
    ];
    const screen = { x: 0, y: 0, width: camera.screen[0], height: camera.screen[1] };
    return new LabelPlacer(
      level,
      camera,
      obstacles.filter((box) => overlaps(box, screen)),
    );
  }

  /** Each room's name and role, and the exit. Where not all fit, the stairs come first, and then the roles. */
  #names(rooms: Room[], placer: LabelPlacer): void {
    const { roomIds, width, exit, stage } = this.level;
    const exitRoom = stage >= Stage.Locks ? roomIds[exit[1] * width + exit[0]] : undefined;
    const labels = rooms.flatMap((room) => {
      const roles = [room.role === "normal" ? [] : room.role, room.id === exitRoom ? "exit" : []].flat();
      const rank = room.role === "start" || room.id === exitRoom ? 2 : Math.min(roles.length, 1);
      return room.name === null && roles.length === 0 ? [] : { room, roles, rank };
    });
    const isCrowded = this.camera.zoom < LABEL_ZOOM && labels.length > FEW_LABELS;
    for (const { room, roles, rank } of labels.sort((a, b) => b.rank - a.rank)) {
      if (isCrowded && rank < 2) break;
      const full = [...new Set([room.name ?? [], roles].flat())].join(" · ");
      const isPlaced = this.#label(full, placer, { room, isCentred: false, isVital: false });
      if (!isPlaced && rank > 0) this.#label(roles.join(" · "), placer, { room, isCentred: false, isVital: true });
    }
  }

  #graph(shown: Room[]): void {
    const { rooms, passages, doors } = this.level;
    const isShown = new Set(shown.map(({ id }) => id));
    const secretDoors = new Set(doors.filter(({ kind }) => kind === "secret").map(({ id }) => id));
    const [plain, secret, dots] = [new Path2D(), new Path2D(), new Path2D()];
    for (const passage of passages) {
      if (!passage.rooms.some((id) => isShown.has(id))) continue;
      const [first, ...others] = passage.rooms.map((id) => this.#at(rooms[id]?.anchor ?? [0, 0]));
      const path = passage.doors.some((door) => secretDoors.has(door)) ? secret : plain;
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

  get #ringRadius(): number {
    return Math.max(7, this.camera.zoom * 0.9);
  }

  #keysAndLocks(): { key: string; tiles: Point[] }[] {
    const entities = this.level.entities.flatMap(({ key, x, y }) =>
      key === null ? [] : { key, tiles: [[x, y] as Point] },
    );
    return [...entities, ...this.level.doors.flatMap(({ key, tiles }) => (key === null ? [] : { key, tiles }))];
  }

  /** A ring around each key and each locked door. */
  #rings(): void {
    for (const { key, tiles } of this.#keysAndLocks()) {
      const ring = new Path2D();
      addCircle(ring, this.#at(tiles[tiles.length >> 1] ?? [0, 0]), this.#ringRadius);
      this.#stroke(ring, keyColour(this.level, key), 2);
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

  /** Says whether there was a place for it. */
  #label(text: string, placer: LabelPlacer, wish: Omit<Wish, "width">): boolean {
    const { context } = this;
    const box = placer.place({ ...wish, width: context.measureText(text).width + 12 });
    if (!box) return false;
    context.fillStyle = SHADE;
    context.beginPath();
    context.roundRect(box.x, box.y, box.width, box.height, LABEL_HEIGHT / 2);
    context.fill();
    context.fillStyle = "#fff";
    context.fillText(text, box.x + box.width / 2, box.y + box.height / 2);
    return true;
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
