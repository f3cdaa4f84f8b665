import type { ComponentChildren, JSX } from "preact";

import { fault } from "../state.ts";
import { IconButton } from "../ui/Icon.tsx";
import { keyOf } from "./document.ts";
import { titleOf } from "./schema.ts";
import type { Slot } from "./slot.ts";

/** Whether the error names this key or one inside it. */
export function isAtFault({ path }: Slot): boolean {
  const own = keyOf(path);
  return fault.value?.keys.some((key) => key.startsWith(own) && /^($|[.[])/.test(key.slice(own.length))) ?? false;
}

/** A key's name, its control, and any error about it. The control's id is the key. */
export function Row(props: { slot: Slot; tools?: ComponentChildren; children: ComponentChildren }): JSX.Element {
  const { slot, tools, children } = props;
  const key = keyOf(slot.path);
  const error = isAtFault(slot) ? fault.value : undefined;
  const isSet = slot.value !== undefined;
  return (
    <div class={`row ${isSet ? "set" : "unset"} ${error ? "faulty" : ""}`}>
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
