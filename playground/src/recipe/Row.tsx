import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

import type { Fault } from "../engine/fault.ts";
import { fault, level } from "../state.ts";
import { IconButton } from "../ui/Icon.tsx";
import { keyOf } from "./values.ts";
import { titleOf } from "./schema.ts";
import type { Slot } from "./slot.ts";

/** The key that was changed last. */
const touched = signal("");

function isWithin(key: string, outer: string): boolean {
  return key.startsWith(outer) && /^($|[.[])/.test(key.slice(outer.length));
}

/** The class of a key that the error or a warning names, itself or by one inside it. */
export function markOf({ path }: Slot): "faulty" | "warned" | "" {
  const isNamed = ({ keys }: { keys: readonly string[] }): boolean => keys.some((key) => isWithin(key, keyOf(path)));
  if (fault.value) return isNamed(fault.value) ? "faulty" : "";
  return level.value?.warnings.some(isNamed) ? "warned" : "";
}

/** An error may name many keys, and is spelled out at one: if it can be, the one in hand, which then does not move. */
function errorAt(own: string): Fault | undefined {
  const keys = fault.value?.keys ?? [];
  const chosen = keys.find((key) => isWithin(key, touched.value)) ?? keys[0];
  return chosen !== undefined && isWithin(chosen, own) ? fault.value : undefined;
}

/** A key's name, its control, and any error about it. The control's id is the key. */
export function Row(props: { slot: Slot; tools?: ComponentChildren; children: ComponentChildren }): JSX.Element {
  const { slot, tools, children } = props;
  const key = keyOf(slot.path);
  const error = errorAt(key);
  const isSet = slot.value !== undefined;
  return (
    <div class={`row ${isSet ? "set" : "unset"} ${markOf(slot)}`} onInput={() => (touched.value = key)}>
      <label for={key} title={slot.schema.description}>
        {titleOf(String(slot.path.at(-1)))}
      </label>
      <div class="control">{children}</div>
      <div class="tools">
        {tools}
        <IconButton icon="reset" label={`Reset ${key}`} disabled={!isSet} onClick={() => slot.set(undefined)} />
      </div>
      {error && (
        <p class="problem">
          {error.reason}
          {error.help !== null && `; ${error.help}`}
        </p>
      )}
    </div>
  );
}
