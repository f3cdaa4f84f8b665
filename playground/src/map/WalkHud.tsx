import { useComputed } from "@preact/signals";
import type { Point } from "delvegen";
import type { JSX } from "preact";

import { Icon, IconButton } from "../ui/Icon.tsx";
import { keyColour } from "./colours.ts";
import { DIRECTIONS } from "./gestures.ts";
import { turn, walk } from "./view-state.ts";

export function WalkHud({ onStep }: { onStep: (direction: Point) => void }): JSX.Element | null {
  const { player } = useComputed(() => ({ player: walk.value, turn: turn.value })).value;
  if (!player) return null;
  return (
    <>
      <div class={player.hasWon ? "hud card won" : "hud card"} role="group" aria-label="Walk">
        <strong role="status">{player.news}</strong>
        <span>Steps: {player.steps}</span>
        {player.keys.map((key) => (
          <span key={key} style={{ color: keyColour(key) }}>
            <Icon name="key" /> {key}
          </span>
        ))}
        <small class="wide">Arrows or WASD move. Esc stops.</small>
      </div>
      <div class="pad">
        {(["up", "left", "down", "right"] as const).map((name) => (
          <IconButton key={name} icon={name} label={`Step ${name}`} onClick={() => onStep(DIRECTIONS[name])} />
        ))}
      </div>
    </>
  );
}
