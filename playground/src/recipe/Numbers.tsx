import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { IconButton } from "../ui/Icon.tsx";
import { jumps } from "../work/history.ts";
import { readNumber } from "./notation.ts";
import { Row } from "./Row.tsx";
import type { Schema } from "./schema.ts";
import type { Slot } from "./slot.ts";
import { TextBox } from "./TextBox.tsx";
import { keyOf } from "./values.ts";

interface SliderProps {
  id: string;
  schema: Schema;
  value: unknown;
  /** Which of a pair it is. */
  axis?: string;
  /** Whether this number would move the other end of its range. */
  pushes?: (value: number) => boolean;
  onChange: (value: number | undefined) => void;
}

function numberIn(text: string): number | undefined {
  try {
    return readNumber(text);
  } catch {
    return undefined;
  }
}

/** A slider over the usual range, and a box for any other number. */
function Slider({ id, schema, value, axis, pushes, onChange }: SliderProps): JSX.Element {
  const [low, high] = schema["x-slider"] ?? [0, 100];
  const step = schema.type === "integer" ? 1 : high - low > 2 ? 0.1 : 0.01;
  const number = typeof value === "number" ? value : undefined;
  const share = Math.min(1, Math.max(0, ((number ?? low) - low) / (high - low)));
  const stepped = (text: string, by: number): string => {
    const to = Number(((numberIn(text) ?? low) + by * step).toPrecision(12));
    return String(Math.min(Math.max(to, schema.minimum ?? to), schema.maximum ?? Infinity));
  };
  const canSaveEarly = (text: string): boolean => {
    const typed = numberIn(text);
    return typed !== undefined && /\d$/.test(text) && !pushes?.(typed);
  };
  return (
    <div class="slider" data-axis={axis}>
      <input
        type="range"
        aria-label={`${id} slider`}
        style={{ "--share": `${share * 100}%` }}
        {...{ min: low, max: high, step, value: number ?? low }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <TextBox
        {...{ id, stepped, canSaveEarly }}
        inputMode="decimal"
        placeholder="auto"
        shown={String(number ?? "")}
        save={(text) => onChange(text.trim() ? readNumber(text) : undefined)}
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
  const shown = slot.value ?? slot.fallback;
  const ends = [shown].flat() as (number | undefined)[];

  // On a key that is left out, the button changes only the boxes. Any number that it wrote would be nobody's choice.
  const wantsRange = useSignal<boolean | undefined>(undefined);
  const isSet = slot.value !== undefined;
  useLayoutEffect(() => void (wantsRange.value = undefined), [isSet, jumps.value]);
  const isRange = takesRange && ((isSet ? undefined : wantsRange.value) ?? Array.isArray(shown));
  // The top of a range that was switched off comes back with it.
  const lastTop = useRef<number | undefined>(undefined);
  useLayoutEffect(() => void (lastTop.current = undefined), [jumps.value]);
  const toggle = (): void => {
    const [low = 0, top] = ends;
    if (isSet) slot.set(isRange ? low : [low, Math.max(low, lastTop.current ?? low)]);
    else wantsRange.value = !isRange;
    lastTop.current = isSet ? top : undefined;
  };

  const end = (index: 0 | 1): JSX.Element => {
    const [own, other] = index === 0 ? [ends[0], ends.at(-1)] : [ends.at(-1), ends[0]];
    const pushes = (to: number): boolean => isRange && other !== undefined && (index === 0 ? to > other : to < other);
    const onChange = (to: number | undefined): void => {
      if (to === undefined) return slot.set(isRange && isSet ? other : undefined);
      const kept = pushes(to) ? to : (other ?? to);
      slot.set(index === 0 ? [to, kept] : [kept, to]);
    };
    const axis = isRange ? undefined : "xy"[index];
    return <Slider id={index === 0 ? key : `${key}[1]`} schema={each} value={own} {...{ axis, pushes, onChange }} />;
  };

  const isPair = isRange || schema.type === "array";
  const single = Array.isArray(shown) ? undefined : shown;
  return (
    <Row
      slot={slot}
      tools={takesRange && <IconButton icon="range" label={`Range for ${key}`} isPressed={isRange} onClick={toggle} />}
    >
      {isPair ? end(0) : <Slider id={key} schema={each} value={single} onChange={(to) => slot.set(to)} />}
      {isPair && end(1)}
    </Row>
  );
}
