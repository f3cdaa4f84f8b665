import type { JSX } from "preact";

import { fault, level } from "../state.ts";

/** What the core says of a recipe that generates but may not do what was meant. It lies under the controls, so none moves. */
export function Warnings(): JSX.Element {
  const warnings = fault.value ? [] : (level.value?.warnings ?? []);
  return (
    <div class="warnings" role="status" aria-label="Warnings">
      {warnings.map(({ message }) => (
        <p key={message}>{message}</p>
      ))}
    </div>
  );
}
