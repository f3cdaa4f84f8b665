import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";

import type { Fault } from "../engine/fault.ts";
import type { Source } from "../engine/level.ts";
import { fault, level, view } from "../state.ts";
import { FaultText } from "../ui/FaultText.tsx";
import { exploreEngine } from "./search.ts";

/** The level's rooms, keys and gates as a diagram. */
export function Mission(): JSX.Element {
  const drawn = useSignal<{ source: Source; url: string } | undefined>(undefined);
  const failure = useSignal<Fault | undefined>(undefined);
  const isZoomed = useSignal(false);
  const source = level.value?.source;

  const draw = (wanted: Source): void => {
    failure.value = undefined;
    exploreEngine.submit({
      async run(api, isStale) {
        const { file } = await api.download(wanted, "svg", { style: "mission" });
        if (isStale()) return;
        if (drawn.value) URL.revokeObjectURL(drawn.value.url);
        drawn.value = { source: wanted, url: URL.createObjectURL(file) };
      },
      fail: (error) => (failure.value = error),
    });
  };
  useSignalEffect(() => {
    if (view.value === "Mission" && level.value) draw(level.value.source);
  });

  const isOld = drawn.value?.source !== source;
  const trouble = fault.value ?? failure.value;
  return (
    <div class={`mission ${isZoomed.value ? "zoomed" : ""}`} aria-busy={isOld && !trouble}>
      {trouble && (
        <p class="problem" role="alert">
          <FaultText fault={trouble} retry={() => source && draw(source)} />
        </p>
      )}
      {drawn.value && (
        <button title="Zoom" aria-pressed={isZoomed.value} onClick={() => (isZoomed.value = !isZoomed.value)}>
          <img class={isOld || trouble ? "stale" : ""} src={drawn.value.url} alt="Mission diagram" />
        </button>
      )}
    </div>
  );
}
