import { readFileSync } from "node:fs";

/** A saved level with every kind of gate. */
export const GATES = readFileSync(
  new URL("../../../../crates/delvegen-formats/tests/mission.json", import.meta.url),
  "utf8",
);
