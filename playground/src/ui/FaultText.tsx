import type { JSX } from "preact";

import type { Fault } from "../engine/fault.ts";

/** An error's message. One that is not the core's, such as a lost connection, may pass, so it offers another try. */
export function FaultText({ fault, retry }: { fault: Fault; retry: () => void }): JSX.Element {
  return (
    <>
      {fault.message}
      {!fault.kind && (
        <button class="retry" onClick={retry}>
          Try again
        </button>
      )}
    </>
  );
}
