// Each layout has its own keys, so a change of kind must take the old ones out of the text. They are kept for a return.

import { stringify } from "@decimalturn/toml-patch";

import { change, work } from "../work/history.ts";
import { read, withTableOf } from "./document.ts";
import { newLayout } from "./starters.ts";
import { keyOf, plain, withValueAt, type Path } from "./values.ts";

/** Changes the kind of the layout at `path`. With no `to`, the recipe leaves its layout out. */
export function switchLayout(path: Path, from: string, to: string | undefined): void {
  const { text, leftLayouts } = work.peek();
  const nameOf = (kind: string): string => `${keyOf(path)} ${plain(kind)}`;
  const donor = to && (leftLayouts[nameOf(to)] ?? stringify(withValueAt(read(text), path, newLayout(to))));
  change({ text: withTableOf(text, donor ?? "", path), leftLayouts: { ...leftLayouts, [nameOf(from)]: text } });
}
