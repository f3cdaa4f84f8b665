import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { Icon, IconButton } from "../ui/Icon.tsx";
import { begin, redo, steps, undo, work } from "./history.ts";
import { recentWork, type Recent } from "./storage.ts";

function RecentMenu(): JSX.Element {
  const recent = useSignal<Recent[]>([]);
  const menu = useRef<HTMLDivElement>(null);
  const open = (chosen: Recent): void => {
    // As new work, so that a tab which still has it open does not write over this one.
    begin(chosen.name, chosen);
    menu.current?.hidePopover();
  };
  // Another tab may have added to it.
  const refresh = (): void => {
    recent.value = recentWork().filter(({ id }) => id !== work.peek().id);
  };
  return (
    <>
      <button class="square" popovertarget="recent" title="Recent work" aria-label="Recent work" onClick={refresh}>
        <Icon name="clock" />
      </button>
      <div ref={menu} id="recent" class="menu recent" popover="auto" role="group" aria-label="Recent">
        {recent.value.map((one) => (
          <button key={one.id} onClick={() => open(one)}>
            <span>{`${one.name}, seed ${one.seed}`}</span>
            <small>{new Date(one.time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" })}</small>
          </button>
        ))}
        {recent.value.length === 0 && <p>Other recipes that you have changed or opened are listed here.</p>}
      </div>
    </>
  );
}

export function HistoryTools(): JSX.Element {
  const { past, future } = steps.value;
  return (
    <div class="history">
      <IconButton icon="undo" label="Undo" disabled={past.length === 0} onClick={undo} />
      <IconButton icon="redo" label="Redo" disabled={future.length === 0} onClick={redo} />
      <RecentMenu />
    </div>
  );
}
