import { useComputed } from "@preact/signals";
import type { Point } from "delvegen";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { Icon } from "../ui/Icon.tsx";
import { keyColour } from "./colours.ts";
import { DIAGONALS, DIRECTIONS } from "./gestures.ts";
import { turn, walk } from "./view-state.ts";

/** A held button repeats as a held key does. */
const FIRST_REPEAT_MS = 300;
const REPEAT_MS = 90;

const STEPS = { ...DIRECTIONS, ...DIAGONALS };

function StepButton({ way, onStep }: { way: keyof typeof STEPS; onStep: (by: Point) => void }): JSX.Element {
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const release = (): void => clearTimeout(timer.current);
  const hold = (wait: number): void => {
    release();
    onStep(STEPS[way]);
    timer.current = setTimeout(() => hold(REPEAT_MS), wait);
  };
  useEffect(() => release, []);
  return (
    <button
      class="square"
      style={{ gridColumn: STEPS[way][0] + 2, gridRow: STEPS[way][1] + 2 }}
      aria-label={`Step ${way}`}
      onPointerDown={() => hold(FIRST_REPEAT_MS)}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      // A click that no pointer made comes from the keyboard or a screen reader.
      onClick={({ detail: clicks }) => clicks === 0 && onStep(STEPS[way])}
    >
      <Icon name={way} />
    </button>
  );
}

export function WalkHud({ onStep }: { onStep: (direction: Point) => void }): JSX.Element | null {
  const { player } = useComputed(() => ({ player: walk.value, turn: turn.value })).value;
  if (!player) return null;
  const hasDiagonals = player.level.recipe.movement === "eight_way";
  const ways = Object.keys(hasDiagonals ? STEPS : DIRECTIONS) as (keyof typeof STEPS)[];
  return (
    <>
      <div class={`hud card cover ${player.hasWon ? "won" : ""}`} role="group" aria-label="Walk">
        <strong role="status">{player.news}</strong>
        <span>Steps: {player.steps}</span>
        {[...player.inventory].map(([key, count]) => (
          <span key={key}>
            <span style={{ color: keyColour(player.level, key) }}>
              <Icon name="key" />
            </span>{" "}
            {count > 1 ? `${key} × ${count}` : key}
          </span>
        ))}
        <small class="wide">Arrows or WASD move{hasDiagonals && ", and QEZC diagonally"}. Esc stops.</small>
      </div>
      <div class="pad cover">
        {ways.map((way) => (
          <StepButton key={way} way={way} onStep={onStep} />
        ))}
      </div>
    </>
  );
}
