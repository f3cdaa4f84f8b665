import type { Point } from "delvegen";

import type { Level } from "../engine/level.ts";
import type { Painting } from "./compose.ts";

/** A player on a level. Keys are picked up, and doors open when walked into. */
export class Walk {
  at: Point;
  steps = 0;
  hasWon = false;
  news = "Find the exit.";
  readonly keys: string[] = [];
  /** The level's picture, less the keys taken and the doors opened. */
  readonly painting: Painting;
  #hasUsedSecret = false;
  readonly #opened = new Set<number>();

  constructor(readonly level: Level) {
    this.at = level.start;
    const layers = level.layers.map(({ name, tiles }) => ({ name, tiles: tiles.slice() }));
    this.painting = { width: level.width, height: level.height, layers };
  }

  /** Tries a step, and gives the tiles whose picture changed. */
  step([dx, dy]: Point): Point[] {
    const { width, walkable, doors, entities, exit } = this.level;
    const to: Point = [this.at[0] + dx, this.at[1] + dy];
    const isThere = ([x, y]: Point): boolean => x === to[0] && y === to[1];
    if (!walkable[to[1] * width + to[0]]) return [];
    const changed: Point[] = [];

    const door = doors.find(({ id, kind, tiles }) => kind !== "open" && !this.#opened.has(id) && tiles.some(isThere));
    if (door) {
      if (door.key !== null && !this.keys.includes(door.key)) {
        this.news = `This door needs the ${door.key} key.`;
        return [];
      }
      this.#opened.add(door.id);
      if (door.key !== null) this.news = `You unlock the ${door.key} door.`;
      if (door.kind === "secret") this.news = "You find a secret door.";
      this.#hasUsedSecret ||= door.kind === "secret";
      changed.push(...this.#erase(door.tiles, ["walls", "fixtures"]));
    }

    const key = entities.find(({ key, x, y }) => key !== null && isThere([x, y]))?.key;
    if (typeof key === "string" && !this.keys.includes(key)) {
      this.keys.push(key);
      this.news = `You pick up the ${key} key.`;
      changed.push(...this.#erase([to], ["things"]));
    }

    this.at = to;
    this.steps++;
    if (isThere(exit) && !this.hasWon) {
      this.hasWon = true;
      this.news = `You reach the exit in ${this.steps} steps. ${this.#comparison()}`;
    }
    return changed;
  }

  /** The core's walk uses no secret door. It may also miss the best order of more than a dozen keys. */
  #comparison(): string {
    const best = this.level.metrics.walk ?? 0;
    if (this.#hasUsedSecret) return best > 0 ? `Without secret doors, the shortest way takes ${best}.` : "";
    return this.steps < best ? `That beats the shortest known way, of ${best}.` : `The shortest way takes ${best}.`;
  }

  #erase(points: Point[], names: string[]): Point[] {
    for (const { tiles } of this.painting.layers.filter(({ name }) => names.includes(name))) {
      for (const [x, y] of points) tiles[y * this.level.width + x] = -1;
    }
    return points;
  }
}
