import type { TextLocation } from "./error.js";

/** A setting that does nothing, or less than it asks for. */
export interface Warning {
  /** The place, the keys, the reason and the help. */
  message: string;
  /** What is amiss, without the place or the help. */
  reason: string;
  /** The keys that it is about, the likeliest one to change first. */
  keys: readonly string[];
  /** What to change. */
  help: string | null;
  /** Where it is, if the recipe came from text. */
  location: TextLocation | null;
}

export interface WarningOptions {
  /** Is called with each warning. Left out, each different warning goes to `console.warn` once. */
  onWarning?: (warning: Warning) => void;
}

const logged = new Set<string>();

function logOnce({ message }: Warning): void {
  if (!logged.has(message)) console.warn(`delvegen: ${message}`);
  logged.add(message);
}

/** @internal */
export function report(warnings: readonly Warning[], { onWarning = logOnce }: WarningOptions): void {
  for (const warning of warnings) onWarning(warning);
}
