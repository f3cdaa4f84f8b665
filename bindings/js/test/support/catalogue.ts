import { readFileSync } from "node:fs";

const file = new URL("../../../../crates/delvegen/tests/catalogue.tsv", import.meta.url);

/** The levels whose hashes every front end must give. */
export const catalogue = readFileSync(file, "utf8")
  .split(/\r?\n/)
  .filter((line) => line !== "" && !line.startsWith("#"))
  .map((line) => {
    const [preset = "", seed = "", overrides = "", hash = ""] = line.split("\t");
    return { preset, seed, overrides: overrides === "-" ? [] : overrides.split(";"), hash };
  });
