import type { Point } from "delvegen";

import { toFault } from "../engine/fault.ts";
import type { Level } from "../engine/level.ts";
import { Thread, type Task } from "../engine/thread.ts";
import type { Turn } from "../engine/turn.ts";
import type { Painting } from "./compose.ts";

/** Walks have a worker of their own, so that no step waits for a level or a download. It answers in order. */
let thread: Thread | undefined;

/** What shows of a player on a level. The rules of play are the core's. */
export class Walk {
  at: Point;
  steps = 0;
  hasWon = false;
  news = "Find the exit.";
  inventory = new Map<string, number>();
  /** The level's picture, less the keys taken and the doors opened. */
  readonly painting: Painting;
  readonly #onChange: (tiles: Point[]) => void;
  #hasUsedSecret = false;

  /** `onChange` is called after each step, with the tiles whose picture changed. */
  constructor(
    readonly level: Level,
    onChange: (tiles: Point[]) => void,
  ) {
    this.at = level.start;
    this.#onChange = onChange;
    const layers = level.layers.map((layer) => ({ ...layer, tiles: layer.tiles.slice() }));
    this.painting = { width: level.width, height: level.height, layers };
    this.#ask(async (api) => this.#show(await api.startWalk(level.source)));
  }

  step(direction: Point): void {
    this.#ask(async (api) => this.#show(await api.step(direction)));
  }

  #ask(task: Task): void {
    if (!thread || thread.isStopped) thread = new Thread();
    thread.run(task).catch((thrown: unknown) => {
      this.news = `The walk cannot go on: ${toFault(thrown).message}`;
      this.#onChange([]);
    });
  }

  #show(turn: Turn): void {
    const { step, steps, hasWon } = turn;
    this.#hasUsedSecret ||= this.level.doors[step?.door ?? -1]?.kind === "secret";
    if (hasWon && !this.hasWon) this.news = `You reach the exit in ${steps} steps. ${this.#comparison(steps)}`;
    else if (step?.message && step.outcome !== "won") this.news = step.message;
    Object.assign(this, { at: turn.position, steps, hasWon, inventory: turn.inventory });
    this.#onChange(this.#repaint(turn));
  }

  #repaint({ step, openDoors }: Turn): Point[] {
    const { doors, entities, warps } = this.level;
    const changed = openDoors.flatMap((id) => {
      const door = doors[id];
      if (door?.way === "shortcut") return this.#erase(door.tiles, ["walls", "fixtures", "things"]);
      // An archway keeps its picture, and so does a one-way door with no lock, which shows its way.
      const stays = !door || door.kind === "open" || (door.way === "one_way" && door.key === null);
      return stays ? [] : this.#erase(door.tiles, ["walls", "fixtures"]);
    });
    const [entity, warp] = [entities[step?.entity ?? -1], warps[step?.warp ?? -1]];
    if (entity && step?.outcome === "took") changed.push(...this.#erase([entity.position], ["things"]));
    if (warp?.key && step?.outcome === "warped") changed.push(...this.#erase(warp.ends, ["things"]));
    return changed;
  }

  /** The core's walk uses no secret door, and among many keys or gates it may not be the very shortest. */
  #comparison(steps: number): string {
    const best = this.level.metrics.walk ?? 0;
    if (this.#hasUsedSecret) return best > 0 ? `Without secret doors, the shortest known way takes ${best}.` : "";
    return steps < best ? `That beats the shortest known way, of ${best}.` : `The shortest known way takes ${best}.`;
  }

  #erase(points: Point[], names: string[]): Point[] {
    for (const { tiles } of this.painting.layers.filter(({ name }) => names.includes(name))) {
      for (const [x, y] of points) tiles[y * this.level.width + x] = -1;
    }
    return points;
  }
}
