import type { Door, Point, Warp } from "delvegen";
import type { JSX } from "preact";

import type { Level } from "../engine/level.ts";
import { Stage } from "../engine/stages.ts";
import { fault, level } from "../state.ts";
import { pointed, pointedSide } from "./view-state.ts";

const TILE_NAMES = ["Wall", "Floor", "Corridor", "Door"];

function listed(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(", ");
}

function describeDoor({ kind, key, style, way, toward, framed }: Door): string {
  const direction = toward !== null && `${way.replace("_", " ")} toward the ${toward}`;
  return listed(kind, style, key !== null && `${key} key`, direction, !framed && "no frame");
}

function describeWarp({ ends: [first, second], key, style, way }: Warp, isFirst: boolean): string {
  const other = isFirst
    ? `to ${second?.join(", ") ?? ""}`
    : `${way === "both" ? "to" : "from"} ${first?.join(", ") ?? ""}`;
  return listed(other, style, key !== null && `${key} key`, way !== "both" && way.replace("_", " "));
}

/** A line for each thing that is on a tile. */
function describe(shown: Level, [x, y]: Point): Record<string, string | false | undefined> {
  const index = y * shown.width + x;
  const isHere = (at: Point): boolean => at[0] === x && at[1] === y;
  const room = shown.rooms[shown.roomIds[index] ?? -1];
  const passage = shown.passages.find(({ id }) => id === shown.passageIds[index]);
  const terrain = shown.terrainKinds[(shown.terrain[index] ?? 0) - 1];
  const door = shown.doors.find(({ tiles }) => tiles.some(isHere));
  const warp = shown.warps.find(({ ends }) => ends.some(isHere));
  const entity = shown.entities.find(
    ({ x: left, y: top, size: [width, height] }) => x >= left && x < left + width && y >= top && y < top + height,
  );
  const depth = room?.hidden ? "hidden" : room?.depth?.toString();
  const hasRoles = shown.stage >= Stage.Locks;
  return {
    Stairs: hasRoles && ((isHere(shown.start) && "the start") || (isHere(shown.exit) && "the exit")),
    Entity: entity && listed(entity.kind, entity.key, entity.blocks && "blocks"),
    Values: entity?.properties && JSON.stringify(entity.properties),
    Terrain:
      terrain &&
      listed(
        terrain.name,
        terrain.blocks && "blocks",
        terrain.crossed_with !== null && `crossed with ${terrain.crossed_with}`,
      ),
    Door: door && describeDoor(door),
    Warp: warp && describeWarp(warp, warp.ends.findIndex(isHere) === 0),
    Joins: passage && `rooms ${passage.rooms.slice(0, -1).join(", ")} and ${passage.rooms.at(-1) ?? ""}`,
    Corridor: passage?.dead_ends.some(isHere) && "a dead end",
    Breach: shown.breaches.some(({ position }) => isHere(position)) && "a lake or a river has taken the wall",
    Room: room && listed(`${room.id}`, room.name, hasRoles && room.role, `${room.width} × ${room.height}`),
    Region: room?.region ?? undefined,
    Theme: room?.theme ?? undefined,
    Prefab: room?.prefab ?? undefined,
    Depth: room && listed(depth, shown.mainPath.includes(room.id) && "on the main path"),
    Intensity: hasRoles && room?.intensity.toString(),
    Needs:
      room &&
      shown.lockZones
        .find(({ rooms }) => rooms.includes(room.id))
        ?.keys.map((key) => `${key} key`)
        .join(", "),
  };
}

export function Details(): JSX.Element | null {
  const [shown, at] = [level.value, pointed.value];
  if (!shown || !at || fault.value || at[0] < 0 || at[1] < 0 || at[0] >= shown.width || at[1] >= shown.height)
    return null;
  const lines = Object.entries(describe(shown, at)).filter(([, text]) => text);
  const { isLeft, isLow } = pointedSide.value;
  return (
    <div class={`details card ${isLeft ? "rightward" : ""} ${isLow ? "upward" : ""}`} role="status" aria-label="Tile">
      <strong>
        {TILE_NAMES[shown.tiles[at[1] * shown.width + at[0]] ?? 0]} <small>{at.join(", ")}</small>
      </strong>
      <dl>
        {lines.map(([name, text]) => (
          <div key={name}>
            <dt>{name}</dt> <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
