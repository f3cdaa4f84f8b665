// The stages of generation, read back from the finished level.

import type { TileLayer } from "delvegen/formats";

import type { Level } from "../engine/level.ts";
import type { Painting } from "./compose.ts";

export const Stage = { Rooms: 0, Tree: 1, Loops: 2, Locks: 3, Terrain: 4, Spawns: 5 } as const;

export const STAGES = [
  { name: "Rooms", story: "The layout places the rooms and gives each its shape." },
  { name: "Tree", story: "The fewest passages that join every room." },
  { name: "Loops", story: "More passages give a choice of ways, and secret ones lead to hidden rooms." },
  { name: "Locks", story: "Rooms get their roles, doors their locks, and each key lies before its door." },
  { name: "Terrain", story: "Terrain is laid where it cuts no way." },
  { name: "Spawns", story: "Monsters, chests and the rest take their places." },
];

const FIRST_STAGES: Partial<Record<TileLayer["name"], number>> = {
  fixtures: Stage.Locks,
  terrain: Stage.Terrain,
  things: Stage.Spawns,
};

/** The stage that adds each passage: the tree if it joins rooms that earlier passages do not, or else the loops. */
export function passageStages({ rooms, passages, doors }: Level): number[] {
  const leaders = rooms.map(({ id }) => id);
  const leader = (room: number): number => {
    while (leaders[room] !== room) room = leaders[room] = leaders[leaders[room] ?? room] ?? room;
    return room;
  };
  return passages.map((passage) => {
    if (passage.doors.some((door) => doors[door]?.kind === "secret")) return Stage.Loops;
    const [first = 0, ...others] = new Set(passage.rooms.map(leader));
    for (const other of others) leaders[other] = first;
    return others.length > 0 ? Stage.Tree : Stage.Loops;
  });
}

/** The level's layers with only what is there by this stage. */
export function paintingAt(level: Level, stage: number): Painting {
  if (stage === Stage.Spawns) return level;
  const { width, height, tiles, roomIds, passageIds } = level;
  const added = passageStages(level);
  const isShown = new Uint8Array(tiles.length);
  for (let index = 0; index < tiles.length; index++) {
    if (tiles[index] === 0) continue;
    const room = level.rooms[roomIds[index] ?? -1];
    if ((room ? Stage.Rooms : (added[passageIds[index] ?? -1] ?? Stage.Rooms)) > stage) continue;
    // An open tile shows with the walls around it.
    for (let row = index - width; row <= index + width; row += width) isShown.fill(1, row - 1, row + 2);
  }
  const keys = level.entities.filter(({ key }) => key !== null).map(({ x, y }) => y * width + x);
  const layers = level.layers.map(({ name, tiles: all }) => {
    const kept = new Int16Array(all.length).fill(-1);
    if (stage >= (FIRST_STAGES[name] ?? Stage.Rooms)) {
      for (let index = 0; index < all.length; index++) if (isShown[index]) kept[index] = all[index] ?? -1;
    }
    if (name === "things" && stage >= Stage.Locks) for (const index of keys) kept[index] = all[index] ?? -1;
    return { name, tiles: kept };
  });
  return { width, height, layers };
}
