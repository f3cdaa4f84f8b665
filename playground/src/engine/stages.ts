// The stages of generation, read back from the finished level. A level at an early stage holds nothing of a later one,
// so neither its picture, its overlays nor its details can show any.

import type { Passage } from "delvegen";
import type { TileLayer } from "delvegen/formats";

import type { Level } from "./level.ts";

export const Stage = { Rooms: 0, Tree: 1, Loops: 2, Locks: 3, Terrain: 4, Spawns: 5 } as const;

export const STAGES = [
  { name: "Rooms", story: "The layout places the rooms and gives each its shape." },
  { name: "Tree", story: "The fewest passages that join every room." },
  { name: "Loops", story: "More passages give a choice of ways, and secret ones lead to hidden rooms." },
  {
    name: "Locks",
    story: "Rooms get their roles, links their locks, ways and warps, and each key lies before its lock.",
  },
  { name: "Terrain", story: "Terrain is laid where it cuts no way. Lakes and rivers take walls, and get bridges." },
  { name: "Spawns", story: "Monsters, chests and the rest take their places." },
];

/** The metrics that hold before the last stage, and the stage from which they do. */
const METRIC_STAGES: Partial<Record<string, number>> = {
  rooms: Stage.Rooms,
  loops: Stage.Loops,
  dead_ends: Stage.Loops,
  depth: Stage.Loops,
};

/** Paints the level with the passages of these ids filled in. */
export type Painter = (withoutPassages: number[]) => TileLayer[];

/** The stage that adds each passage: the tree if it joins rooms that earlier passages do not, or else the loops. */
function passageStages({ rooms, passages, doors }: Level): number[] {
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

/** The layers, less what this stage lacks. `keys` are the indexes of the tiles that hold one. */
function layersAt(layers: TileLayer[], stage: number, keys: Set<number>): TileLayer[] {
  return layers.flatMap((layer) => {
    const { name, tiles } = layer;
    if (name === "things") return { ...layer, tiles: tiles.map((tile, index) => (keys.has(index) ? tile : -1)) };
    const isLater = (name === "fixtures" && stage < Stage.Locks) || (name === "terrain" && stage < Stage.Terrain);
    return isLater ? [] : layer;
  });
}

/** The level as it was at a stage, painted. */
export function atStage(whole: Level, stage: number, paint: Painter): Level {
  if (stage === Stage.Spawns) return { ...whole, layers: paint([]) };
  const added = passageStages(whole);
  const isLater = (passage: number): boolean => (added[passage] ?? Stage.Rooms) > stage;
  const idsOf = (passages: Passage[]): number[] => passages.map(({ id }) => id);
  const [hasLoops, hasLocks] = [stage >= Stage.Loops, stage >= Stage.Locks];
  const passages = whole.passages.filter(({ id }) => !isLater(id));
  const doorIds = new Set(passages.flatMap(({ doors }) => doors));
  const entities = whole.entities.filter(({ key }) => hasLocks && key !== null);
  const keys = new Set(entities.map(({ x, y }) => y * whole.width + x));
  const metrics = Object.entries(whole.metrics).filter(([name]) => stage >= (METRIC_STAGES[name] ?? Stage.Spawns));
  return {
    ...whole,
    stage,
    layers: layersAt(paint(idsOf(whole.passages.filter(({ id }) => isLater(id)))), stage, keys),
    tiles: whole.tiles.map((tile, index) => (isLater(whole.passageIds[index] ?? -1) ? 0 : tile)),
    terrain: stage >= Stage.Terrain ? whole.terrain : new Uint8Array(whole.terrain.length),
    rooms: whole.rooms.map((room) => ({
      ...room,
      role: hasLocks ? room.role : "normal",
      depth: hasLoops ? room.depth : null,
      hidden: hasLoops && room.hidden,
    })),
    passages: hasLocks ? passages : passages.map((passage) => ({ ...passage, crossed_with: null })),
    warps: hasLocks ? whole.warps : [],
    newPassages: idsOf(passages.filter(({ id }) => added[id] === stage)),
    doors: whole.doors.filter(({ id, kind }) => doorIds.has(id) && (hasLocks || kind === "secret")),
    entities,
    mainPath: hasLoops ? whole.mainPath : [],
    lockZones: hasLocks ? whole.lockZones : [],
    metrics: Object.fromEntries(metrics),
  };
}
