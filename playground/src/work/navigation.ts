// Keeps the address and the browser's storage up to date, and follows links, reloads and the Back button.
// Each piece of work has one entry in the browser's history, whose state is the work's id.

import type { Preset } from "delvegen";

import { linkTo, presetOf, readLink, UNLINKED } from "../share/link.ts";
import { warn } from "../state.ts";
import { begin, resume, steps, work, type Work } from "./history.ts";
import { keepRecent, keepSteps, keptSteps } from "./storage.ts";

/** Browsers limit how often the address may change. */
const QUIET_MS = 400;

function openAddress(presets: Preset[]): void {
  const { past, present, future } = steps.peek();
  const known = [present, ...past.toReversed(), ...future].find(({ id }) => id === history.state);
  if (known) resume(known);
  else openLink(presets);
}

function openLink(presets: Preset[]): void {
  let source;
  try {
    source = readLink(location.hash, presets);
  } catch (error) {
    warn(`This link could not be opened: ${(error as Error).message}.`);
    if (work.peek().id) return;
    source = readLink("", presets);
  }
  begin(presetOf(source, presets)?.name ?? "link", source);
}

export function followAddress(presets: Preset[]): void {
  const { past, present, future } = keptSteps();
  steps.value = { past, present: present ?? work.peek(), future };
  if (present) openAddress(presets);
  else openLink(presets);

  /** The work that the browser's present entry stands for. */
  let shown = work.peek();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isNavigating = false;
  const addressOf = (one: Work): string => linkTo(one, presets) ?? UNLINKED;
  const store = (): void => {
    keepSteps();
    if (!presetOf(shown, presets)) keepRecent(shown);
  };
  const keep = (): void => {
    history.replaceState(shown.id, "", addressOf(shown));
    store();
  };

  keep();
  work.subscribe((now) => {
    if (now === shown) return;
    if (now.id !== shown.id && !isNavigating) {
      keep();
      history.pushState(now.id, "", addressOf(now));
    }
    shown = now;
    clearTimeout(timer);
    timer = setTimeout(keep, QUIET_MS);
  });
  addEventListener("popstate", () => {
    store();
    isNavigating = true;
    openAddress(presets);
    isNavigating = false;
    keep();
  });
  addEventListener("pagehide", store);
  document.addEventListener("visibilitychange", store);
}
