import type { JSX } from "preact";

import type { Level } from "../engine/level.ts";
import { Stage, STAGES } from "../engine/stages.ts";
import { level } from "../state.ts";
import { depthColour, keyColour } from "./colours.ts";
import { overlays } from "./view-state.ts";

const MOST_KEYS = 8;
const RAMP = `linear-gradient(to right, ${[0, 0.25, 0.5, 0.75, 1].map(depthColour).join()})`;

function Depths({ shown }: { shown: Level }): JSX.Element {
  if (shown.stage < Stage.Loops) return <p>Depths come with the loops.</p>;
  return (
    <p>
      Depth 0 <i class="ramp" style={{ background: RAMP }} /> {shown.metrics.depth}
    </p>
  );
}

function Intensities({ shown }: { shown: Level }): JSX.Element {
  if (shown.stage < Stage.Locks) return <p>Intensity comes with the locks.</p>;
  return (
    <p>
      Intensity 0 <i class="ramp" style={{ background: RAMP }} /> 100
    </p>
  );
}

function Zones({ shown }: { shown: Level }): JSX.Element {
  const keys = [...new Set(shown.lockZones.flatMap((zone) => zone.keys.slice(-1)))];
  if (keys.length === 0) return <p>{shown.stage < Stage.Locks ? "Nothing is locked yet." : "Nothing is locked."}</p>;
  return (
    <p>
      {keys.slice(0, MOST_KEYS).map((key) => (
        <span key={key}>
          <i style={{ background: keyColour(shown, key) }} /> {`${key} lock`}
        </span>
      ))}
      {keys.length > MOST_KEYS && <span>and {keys.length - MOST_KEYS} more</span>}
    </p>
  );
}

/** What the colours on the map mean, and what the stage does. */
export function Legend(): JSX.Element {
  const [shown, { tint, path }] = [level.value, overlays.value];
  return (
    <div class="legend card cover" role="status" aria-label="Legend">
      {shown && shown.stage !== Stage.Spawns && <p>{STAGES[shown.stage]?.story}</p>}
      {shown && path && shown.stage < Stage.Loops && <p>The main path comes with the loops.</p>}
      {shown && tint === "depth" && <Depths shown={shown} />}
      {shown && tint === "intensity" && <Intensities shown={shown} />}
      {shown && tint === "zones" && <Zones shown={shown} />}
    </div>
  );
}
