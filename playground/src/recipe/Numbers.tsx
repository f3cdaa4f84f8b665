import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import { IconButton } from "../ui/Icon.tsx";
import { keyOf } from "./document.ts";
import { Row } from "./Row.tsx";
import type { Schema } from "./schema.ts";
import type { Slot } from "./slot.ts";

interface SliderProps {
  id: string;
  schema: Schema;
  value: unknown;
  /** Which of a pair it is. */
  axis: string | undefined;
  onChange: (value: number | undefined) => void;
}

/** A slider over the usual range, and a box for any other number. */
function Slider({ id, schema, value, axis, onChange }: SliderProps): JSX.Element {
  // What is typed stays as it is while the box has the focus, so that "0." can become "0.5".
  const draft = useSignal<string | undefined>(undefined);
  const [low, high] = schema["x-slider"] ?? [0, 100];
  const step = schema.type === "integer" ? 1 : high - low > 2 ? 0.1 : 0.01;
  const number = typeof value === "number" ? value : undefined;
  const share = Math.min(1, Math.max(0, ((number ?? low) - low) / (high - low)));
  return (
    <div class="slider" data-axis={axis}>
      <input
        type="range"
        aria-label={`${id} slider`}
        style={{ "--share": `${share * 100}%` }}
        {...{ min: low, max: high, step, value: number ?? low }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <input
        type="number"
        aria-label={id}
        placeholder="auto"
        {...{ id, min: schema.minimum, max: schema.maximum, step, value: draft.value ?? number ?? "" }}
        onInput={({ currentTarget: box }) => {
          draft.value = box.value;
          if (Number.isFinite(box.valueAsNumber)) onChange(box.valueAsNumber);
        }}
        onBlur={() => {
          if (draft.value === "") onChange(undefined);
          draft.value = undefined;
        }}
      />
    </div>
  );
}

/** One number, a pair, or either: a key that takes a range has a button that switches between the two. */
export function Numbers({ slot }: { slot: Slot }): JSX.Element {
  const { schema } = slot;
  const key = keyOf(slot.path);
  const takesRange = schema.anyOf !== undefined;
  const each = schema.anyOf?.[0] ?? schema.items ?? schema;
  const [least] = each["x-slider"] ?? [0];
  const shown = slot.value ?? slot.fallback;
  const isPair = takesRange ? Array.isArray(shown) : schema.type === "array";
  const ends = [shown].flat() as (number | undefined)[];

  const setEnd = (index: number, value: number | undefined): void => {
    if (value === undefined) return slot.set(undefined);
    const other = ends[1 - index] ?? value;
    // One end of a range pushes the other along.
    const pushed = takesRange ? (index === 0 ? Math.max : Math.min)(value, other) : other;
    slot.set(index === 0 ? [value, pushed] : [pushed, value]);
  };
  const axes = isPair && !takesRange ? ["x", "y"] : [];
  const first = ends[0] ?? least;
  const toggle = (): void => slot.set(isPair ? first : [first, first]);

  return (
    <Row
      slot={slot}
      tools={takesRange && <IconButton icon="range" label={`Range for ${key}`} isPressed={isPair} onClick={toggle} />}
    >
      <Slider
        id={key}
        schema={each}
        value={ends[0]}
        axis={axes[0]}
        onChange={(to) => (isPair ? setEnd(0, to) : slot.set(to))}
      />
      {isPair && (
        <Slider id={`${key}[1]`} schema={each} value={ends[1]} axis={axes[1]} onChange={(to) => setEnd(1, to)} />
      )}
    </Row>
  );
}
