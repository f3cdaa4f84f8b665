import type { JSX } from "preact";

import { level } from "../state.ts";
import { depthColour, keyColour } from "./colours.ts";
import { Stage, STAGES } from "./stages.ts";
import { overlays, stage } from "./view-state.ts";

const MOST_ZONES = 8;

/** What the colours on the map mean, and what the stage does. */
export function Legend(): JSX.Element {
  const { tint } = overlays.value;
  const ramp = `linear-gradient(to right, ${[0, 0.25, 0.5, 0.75, 1].map(depthColour).join()})`;
  const zones = level.value?.lockZones ?? [];
  return (
    <div class="legend" role="status" aria-label="Legend">
      {stage.value !== Stage.Spawns && <p class="card">{STAGES[stage.value]?.story}</p>}
      {tint === "depth" && (
        <p class="card">
          Depth 0 <i class="ramp" style={{ background: ramp }} /> {level.value?.metrics.depth}
        </p>
      )}
      {tint === "zones" && (
        <p class="card">
          {zones.slice(0, MOST_ZONES).map(({ keys }, index) => (
            <span key={index}>
              <i style={{ background: keyColour(keys.at(-1)) }} />{" "}
              {keys.length > 0 ? `${keys.at(-1) ?? ""} lock` : "no key"}
            </span>
          ))}
          {zones.length > MOST_ZONES && <span>and {zones.length - MOST_ZONES} more</span>}
        </p>
      )}
    </div>
  );
}
