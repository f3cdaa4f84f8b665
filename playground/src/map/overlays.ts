// Lines and labels over the map, in CSS pixels.

import type { Point, Room } from "delvegen";

import type { Level } from "../engine/level.ts";
import { Stage } from "../engine/stages.ts";
import { boxAround, overlaps } from "./box.ts";
import type { Camera } from "./camera.ts";
import { ACCENT, keyColour } from "./colours.ts";
import { keysAndLocks, linksOf, type Link } from "./gates.ts";
import { LABEL_HEIGHT, LabelPlacer, type Wish } from "./labels.ts";
import { figureOf, type Tint } from "./wash.ts";

export interface Overlays {
  graph: boolean;
  path: boolean;
  roles: boolean;
  tint: Tint;
}

/** Below this many pixels a tile, labels would hide the map, unless they are few. */
const LABEL_ZOOM = 4;
const FEW_LABELS = 24;
const LINK_STYLES: Record<Link["kind"], { colour: string; dashes: number[] }> = {
  plain: { colour: "#8fe0ff", dashes: [] },
  secret: { colour: "#d0a8ff", dashes: [2, 6] },
  warp: { colour: "#7dffc4", dashes: [9, 7] },
};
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
    if (this.camera.zoom < LABEL_ZOOM) return;
    for (const room of rooms) {
      const figure = figureOf(this.level, room, overlays.tint);
      if (figure !== null) this.#label(`${figure}`, placer, { room, isCentred: true, isVital: false });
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
    const ringed = [...keysAndLocks(level).map(({ at }) => at), ...level.warps.flatMap(({ ends }) => ends)];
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
    const { roomIds, width, exit, stage, recipe } = this.level;
    // A flow names nearly every room after its pattern, which would hide the map.
    const nameOf = (room: Room): string | null => (recipe.layout?.kind === "flow" ? null : room.name);
    const exitRoom = stage >= Stage.Locks ? roomIds[exit[1] * width + exit[0]] : undefined;
    const labels = rooms.flatMap((room) => {
      const roles = [room.role === "normal" ? [] : room.role, room.id === exitRoom ? "exit" : []].flat();
      const rank = room.role === "start" || room.id === exitRoom ? 2 : Math.min(roles.length, 1);
      return nameOf(room) === null && roles.length === 0 ? [] : { room, roles, rank };
    });
    const isCrowded = this.camera.zoom < LABEL_ZOOM && labels.length > FEW_LABELS;
    for (const { room, roles, rank } of labels.sort((a, b) => b.rank - a.rank)) {
      if (isCrowded && rank < 2) break;
      const full = [...new Set([nameOf(room) ?? [], roles].flat())].join(" · ");
      const isPlaced = this.#label(full, placer, { room, isCentred: false, isVital: false });
      if (!isPlaced && rank > 0) this.#label(roles.join(" · "), placer, { room, isCentred: false, isVital: true });
    }
  }

  /** A line for each link, with an arrow if it leads one way, and a dot of its key's colour if it is locked. */
  #graph(shown: Room[]): void {
    const isShown = new Set(shown.map(({ id }) => id));
    const links = linksOf(this.level).filter(({ rooms }) => rooms.some((id) => isShown.has(id)));
    const endsOf = ({ rooms }: Link): [Point, Point] => [this.#anchor(rooms[0]), this.#anchor(rooms[1])];
    const isClose = this.camera.zoom >= LABEL_ZOOM;
    for (const [kind, { colour, dashes }] of Object.entries(LINK_STYLES)) {
      const [lines, arrows] = [new Path2D(), new Path2D()];
      for (const link of links.filter((one) => one.kind === kind)) {
        const [from, to] = endsOf(link);
        lines.moveTo(...from);
        lines.lineTo(...to);
        if (isClose && link.way !== "both") addArrow(arrows, from, to, link.way === "shortcut");
      }
      this.context.setLineDash(dashes);
      this.#stroke(lines, colour, isClose ? 2 : 1);
      this.context.setLineDash([]);
      this.#stroke(arrows, colour, 2);
    }
    if (!isClose) return;
    const dots = new Path2D();
    for (const room of shown) addCircle(dots, this.#at(room.anchor), 2);
    this.#stroke(dots, LINK_STYLES.plain.colour, 4);
    for (const link of links) {
      if (link.key === null) continue;
      const dot = new Path2D();
      addCircle(dot, along(...endsOf(link), 0.4), 2.5);
      this.#stroke(dot, keyColour(this.level, link.key), 6);
    }
  }

  #anchor(room: number): Point {
    return this.#at(this.level.rooms[room]?.anchor ?? [0, 0]);
  }

  #mainPath(): void {
    const path = new Path2D();
    for (const id of this.level.mainPath) path.lineTo(...this.#anchor(id));
    this.#stroke(path, ACCENT, 3.5);
  }

  get #ringRadius(): number {
    return Math.max(7, this.camera.zoom * 0.9);
  }

  /** A ring around each key and each lock. */
  #rings(): void {
    for (const { key, at } of keysAndLocks(this.level)) {
      const ring = new Path2D();
      addCircle(ring, this.#at(at), this.#ringRadius);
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

function along(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** An arrowhead on a line. A shortcut's has a bar across its tip. */
function addArrow(path: Path2D, from: Point, to: Point, hasBar: boolean): void {
  const [x, y] = along(from, to, 0.62);
  const angle = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const head = new Path2D(hasBar ? "M-7-6 0 0-7 6M2-6V6" : "M-7-6 0 0-7 6");
  path.addPath(head, new DOMMatrix().translate(x, y).rotate(angle));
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
