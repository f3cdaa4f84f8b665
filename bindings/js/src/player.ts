import { core } from "./core.js";
import { leaseOf, type Dungeon } from "./dungeon.js";
import { text } from "./error.js";
import { Lease, Pool } from "./lease.js";
import type { Point, Step } from "./records.js";
import { whole } from "./seed.js";
import type { NativePlayer } from "./wasm/native.js";

interface State {
  position: Point;
  steps: number;
  has_won: boolean;
  inventory: [name: string, count: number][];
}

/** A step, or a key that was given. */
type Action = Point | { key: string; count: number };

const LARGEST = 2n ** 31n - 1n;

const pool = new Pool(16);

/**
 * A player on a level: where they stand, what they hold, and what they have opened. No play of a generated level
 * leaves them unable to win.
 */
export class Player {
  readonly dungeon: Dungeon;
  readonly #lease: Lease<NativePlayer>;
  /** All that they have done, from which the native player is made again once it has been freed. */
  readonly #actions: Action[] = [];

  /** A player at the start, with the keys that are carried. */
  constructor(dungeon: Dungeon) {
    this.dungeon = dungeon;
    this.#lease = new Lease(pool, () => {
      const player = leaseOf(dungeon).use((level) => new (core().NativePlayer)(level));
      for (const action of this.#actions) {
        if (Array.isArray(action)) player.step(...action);
        else player.give(action.key, action.count);
      }
      return player;
    });
  }

  /** The tile that they stand on. */
  get position(): Point {
    return this.#state.position;
  }

  /** The steps on which they have moved. */
  get steps(): number {
    return this.#state.steps;
  }

  /** Whether they have reached the exit. They may walk on. */
  get hasWon(): boolean {
    return this.#state.has_won;
  }

  /** The number of each key and item that they hold, by name. Switches are left out. */
  get inventory(): Map<string, number> {
    return new Map(this.#state.inventory);
  }

  /**
   * Tries one step, such as `0, -1` for north. A diagonal one needs the recipe's `movement` to be `eight_way`.
   * It opens doors, takes keys, works switches and takes warps. A step that is barred changes nothing.
   */
  step(dx: number, dy: number): Step {
    const step = JSON.parse(this.#lease.use((player) => player.step(...pair(dx, dy)))) as Step;
    if (step.moved || step.outcome === "took") this.#actions.push([dx, dy]);
    return step;
  }

  /** What would come of a step, without taking it. */
  peek(dx: number, dy: number): Step {
    return JSON.parse(this.#lease.use((player) => player.peek(...pair(dx, dy)))) as Step;
  }

  /** The fewest steps with which they walk into a tile, spending no key on the way, or null if they cannot. */
  routeTo(x: number, y: number): Point[] | null {
    return JSON.parse(this.#lease.use((player) => player.route_to(...pair(x, y)))) as Point[] | null;
  }

  /** How many of a key they hold. A switch that was worked counts 1. */
  count(key: string): number {
    return this.#lease.use((player) => player.count(text(key, "a key")));
  }

  /** Whether the door with this id stands open: it is an archway, they have passed it, or its switch was worked. */
  isOpen(door: number): boolean {
    return this.#lease.use((player) => player.is_open(Number(whole(door, "a door's id", LARGEST))));
  }

  /** Whether they have taken the key, or worked the switch, that the entity with this id gives. */
  hasTaken(entity: number): boolean {
    return this.#lease.use((player) => player.has_taken(Number(whole(entity, "an entity's id", LARGEST))));
  }

  /** Hands them a key, as a game does with those that are found `elsewhere`. Only spent keys add up. */
  give(key: string, count = 1): void {
    const gift = { key: text(key, "a key"), count: Number(whole(count, "count", LARGEST)) };
    this.#lease.use((player) => player.give(gift.key, gift.count));
    this.#actions.push(gift);
  }

  get #state(): State {
    return JSON.parse(this.#lease.use((player) => player.state())) as State;
  }
}

/** WebAssembly would cut any other number down to one of these. */
function pair(x: number, y: number): Point {
  if ([x, y].every((number) => Number.isInteger(number) && Math.abs(number) <= LARGEST)) return [x, y];
  throw new TypeError("give two whole numbers apart, as in step(...direction)");
}
