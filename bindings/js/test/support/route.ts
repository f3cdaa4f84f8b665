import type { Dungeon, Point } from "delvegen";

const MOVES: Record<string, Point> = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** The fewest key presses from the start to `goal`, with no secret door. The last may be into a locked door. */
export function route(dungeon: Dungeon, goal: Point): string[] {
  const queue = [{ at: dungeon.start, keys: [] as string[], presses: [] as string[] }];
  const seen = new Set<string>();
  for (const { at, keys, presses } of queue) {
    for (const [press, [dx, dy]] of Object.entries(MOVES)) {
      const to: Point = [at[0] + dx, at[1] + dy];
      if (String(to) === String(goal)) return [...presses, press];
      const door = dungeon.doorAt(...to);
      if (!dungeon.isWalkable(...to) || door?.kind === "secret" || (door?.key && !keys.includes(door.key))) continue;
      const held = [...new Set([...keys, dungeon.entityAt(...to)?.key ?? []].flat())].sort();
      const state = String([to, held]);
      if (!seen.has(state)) queue.push({ at: to, keys: held, presses: [...presses, press] });
      seen.add(state);
    }
  }
  throw new Error(`there is no way to ${String(goal)}`);
}

/** The first seed whose shortest way to a locked door does not pass its key, with that way and the key's name. */
export function lockedOut(generate: (seed: number) => Dungeon): { seed: number; key: string; presses: string[] } {
  for (let seed = 0; seed < 100; seed++) {
    const dungeon = generate(seed);
    const key = dungeon.lockZones[1]?.keys[0] ?? "";
    const presses = route(dungeon, dungeon.doors.find((door) => door.key === key)?.tiles[0] ?? dungeon.exit);
    const { x, y } = dungeon.entities.find((entity) => entity.key === key) ?? { x: 0, y: 0 };
    if (presses.length < route(dungeon, [x, y]).length) return { seed, key, presses };
  }
  throw new Error("every key lies nearer than its door");
}
