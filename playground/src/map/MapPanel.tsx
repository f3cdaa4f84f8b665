import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { STAGES } from "../engine/stages.ts";
import { fault, level, makeLevel, stage } from "../state.ts";
import { FaultText } from "../ui/FaultText.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import type { Atlas } from "./atlas.ts";
import type { Camera } from "./camera.ts";
import { Details } from "./Details.tsx";
import { listen, ZOOM_STEP } from "./gestures.ts";
import { Legend } from "./Legend.tsx";
import type { Overlays } from "./overlays.ts";
import { overlays, setWalking, walk } from "./view-state.ts";
import { Viewer } from "./viewer.ts";
import { WalkHud } from "./WalkHud.tsx";

const FIGURES = { rooms: "Rooms", loops: "Loops", dead_ends: "Dead ends", walk: "Steps to win" };

export function MapTools(): JSX.Element {
  const now = overlays.value;
  const isUnfolded = useSignal(false);
  const chip = (name: string, isOn: boolean, toggled: Partial<Overlays>): JSX.Element => (
    <button aria-pressed={isOn} onClick={() => (overlays.value = { ...now, ...toggled })}>
      {name}
    </button>
  );
  const tintChip = (name: string, tint: Overlays["tint"]): JSX.Element =>
    chip(name, now.tint === tint, { tint: now.tint === tint ? undefined : tint });
  const onWalk = (): void => {
    setWalking(!walk.value);
    document.getElementById("map")?.focus();
  };
  return (
    <>
      <div class="chips overlays" role="group" aria-label="Overlays">
        {chip("Roles", now.roles, { roles: !now.roles })}
        {chip("Graph", now.graph, { graph: !now.graph })}
        {chip("Main path", now.path, { path: !now.path })}
        {tintChip("Depth", "depth")}
        {tintChip("Intensity", "intensity")}
        {tintChip("Lock zones", "zones")}
      </div>
      <button
        class="square unfold"
        aria-label="Overlays and stages"
        aria-pressed={isUnfolded.value}
        onClick={() => (isUnfolded.value = !isUnfolded.value)}
      >
        <Icon name="layers" />
      </button>
      <button
        class="walk"
        aria-label="Walk"
        aria-pressed={walk.value !== undefined}
        disabled={!walk.value && (!level.value || fault.value !== undefined)}
        onClick={onWalk}
      >
        <Icon name="play" /> <span class="wide">Walk</span>
      </button>
    </>
  );
}

function Footer(): JSX.Element {
  const shown = level.value;
  const choose = (index: number): void => {
    setWalking(false);
    stage.value = index;
  };
  return (
    <footer>
      <div class="stages" role="radiogroup" aria-label="Stage">
        {STAGES.map(({ name, story }, index) => (
          <label key={name} class={index <= stage.value ? "done" : ""} title={story}>
            <input
              type="radio"
              name="stage"
              disabled={fault.value !== undefined}
              checked={index === stage.value}
              onChange={() => choose(index)}
            />
            {name}
          </label>
        ))}
      </div>
      {shown && (
        <dl class="figures" role="group" aria-label="Figures">
          <div>
            <dt>Size</dt> <dd>{`${shown.width} × ${shown.height}`}</dd>
          </div>
          {Object.entries(FIGURES).map(([metric, name]) => (
            <div key={metric}>
              <dt>{name}</dt> <dd>{shown.metrics[metric]?.toLocaleString("en") ?? "–"}</dd>
            </div>
          ))}
        </dl>
      )}
    </footer>
  );
}

export function MapPanel({ atlas }: { atlas: Atlas }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const viewer = useRef<Viewer | undefined>(undefined);
  useEffect(() => {
    if (!canvas.current) return;
    viewer.current = new Viewer(canvas.current, atlas);
    const stopListening = listen(canvas.current, viewer.current);
    return () => {
      stopListening();
      viewer.current?.stop();
    };
  }, [atlas]);
  const move = (act: (camera: Camera) => void) => (): void => {
    if (viewer.current) act(viewer.current.camera);
    viewer.current?.redraw();
  };
  return (
    <>
      <div class="map">
        <canvas
          id="map"
          class={fault.value ? "stale" : ""}
          ref={canvas}
          tabIndex={0}
          role="application"
          aria-label="Map. Arrow keys pan, plus and minus zoom, and zero fits it to the screen."
        />
        <Legend />
        <WalkHud onStep={(direction) => viewer.current?.step(direction)} />
        <Details />
        <div class="zoom cover">
          <IconButton icon="plus" label="Zoom in" onClick={move((camera) => camera.zoomBy(ZOOM_STEP))} />
          <IconButton icon="minus" label="Zoom out" onClick={move((camera) => camera.zoomBy(1 / ZOOM_STEP))} />
          <IconButton icon="fit" label="Fit the map" onClick={move((camera) => camera.fit())} />
        </div>
        {fault.value && (
          <p class="fault card error" role="alert">
            <strong>{fault.value.kind === "no_fit" ? "No dungeon fits" : "This cannot be generated"}</strong>
            <FaultText fault={fault.value} retry={makeLevel} />
          </p>
        )}
      </div>
      <Footer />
    </>
  );
}
