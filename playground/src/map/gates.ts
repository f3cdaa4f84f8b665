// The level's locks, keys and links, as the overlays draw them.

import type { Door, Passage, Point, Way } from "delvegen";

import type { Level } from "../engine/level.ts";

const OPPOSITE = { north: "south", east: "west", south: "north", west: "east" };

/** A passage or a warp between two rooms. Unless its way is both, it leads from the first to the second. */
export interface Link {
  rooms: [number, number];
  kind: "plain" | "secret" | "warp";
  way: Way;
  key: string | null;
}

export function linksOf({ passages, doors, warps }: Pick<Level, "passages" | "doors" | "warps">): Link[] {
  const doorsById = new Map(doors.map((door) => [door.id, door]));
  const between = (from: number, to: number, { doors: ids, crossed_with }: Passage): Link => {
    // The way between two rooms of a fork passes no other room's door.
    const own = ids.flatMap((id) => doorsById.get(id) ?? []).filter(({ room }) => room === from || room === to);
    const directed = own.find(({ way }) => way !== "both");
    return {
      rooms: !directed || leadsFrom(directed, from) ? [from, to] : [to, from],
      kind: own.some(({ kind }) => kind === "secret") ? "secret" : "plain",
      way: directed?.way ?? "both",
      key: own.find((door) => door.key !== null)?.key ?? crossed_with,
    };
  };
  const ofPassage = (passage: Passage): Link[] =>
    passage.rooms.flatMap((from, index) => passage.rooms.slice(index + 1).map((to) => between(from, to, passage)));
  const ofWarps = warps.map(({ rooms: [from = 0, to = 0], way, key }): Link => {
    return { rooms: [from, to], kind: "warp", way, key };
  });
  return [...passages.flatMap(ofPassage), ...ofWarps];
}

function leadsFrom({ room, facing, toward }: Door, from: number): boolean {
  return toward === (room === from ? facing : OPPOSITE[facing]);
}

/** The tile of each key and each lock. That of a crossing is in the middle of its passage. */
export function keysAndLocks({ entities, doors, warps, passages }: Level): { key: string; at: Point }[] {
  const middle = (tiles: Point[]): Point => tiles[tiles.length >> 1] ?? [0, 0];
  const all = [
    ...entities.map(({ key, position }) => ({ key, at: position })),
    ...doors.map(({ key, tiles }) => ({ key, at: middle(tiles) })),
    ...warps.flatMap(({ key, ends }) => ends.map((at) => ({ key, at }))),
    ...passages.map(({ crossed_with: key, tiles }) => ({ key, at: middle(tiles) })),
  ];
  return all.flatMap(({ key, at }) => (key === null ? [] : { key, at }));
}
