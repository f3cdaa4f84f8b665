import type { Player, Point, Step } from "delvegen";

/** How a walk stands after a step, as plain data that can leave a worker. */
export interface Turn extends Pick<Player, "position" | "steps" | "hasWon" | "inventory"> {
  /** None before the first. */
  step: Step | undefined;
  /** The ids of the doors that the step has to do with, and that now stand open. */
  openDoors: number[];
}

export function takeTurn(player: Player, direction?: Point): Turn {
  const step = direction && player.step(...direction);
  // A switch opens doors far away.
  const touched = player.dungeon.doors.filter(
    ({ id, key }) => id === step?.door || (key !== null && key === step?.key),
  );
  const { position, steps, hasWon, inventory } = player;
  const openDoors = touched.map(({ id }) => id).filter((id) => player.isOpen(id));
  return { position, steps, hasWon, inventory, step, openDoors };
}
