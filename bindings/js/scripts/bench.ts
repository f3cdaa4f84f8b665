// Times a bare bsp, with its tile array in hand, beside rot-js's Rogue on maps of the same size.

import { Generator } from "delvegen";
import * as ROT from "rot-js";

// Rogue logs each room that it fails to connect. Printing that would count against it.
const log = console.log;
console.log = () => undefined;

const ROUNDS = 40;
const SIZES = [
  { width: 80, height: 40, batch: 500 },
  { width: 256, height: 256, batch: 25 },
  { width: 1024, height: 1024, batch: 2 },
];

/** Microseconds of CPU time a map, which other work on the machine hardly changes. Each round has its own seeds. */
function time(make: (seed: number) => Uint8Array, batch: number, round: number): number {
  const began = process.cpuUsage();
  for (let index = 0; index < batch; index++) make(1 + round * batch + index);
  const { user, system } = process.cpuUsage(began);
  return (user + system) / batch;
}

const rows = SIZES.map(({ width, height, batch }) => {
  const generator = new Generator({ width, height, layout: { kind: "bsp" } });
  const ours = (seed: number): Uint8Array => generator.generate(seed).tiles;
  // A cell of 16 x 16 tiles gives Rogue about as many rooms as bsp has.
  const cells = { cellWidth: Math.round(width / 16), cellHeight: Math.floor(height / 16) };
  const theirs = (seed: number): Uint8Array => {
    const tiles = new Uint8Array(width * height);
    ROT.RNG.setSeed(seed);
    new ROT.Map.Rogue(width, height, cells).create((x, y, value) => (tiles[y * width + x] = value));
    return tiles;
  };
  // The two take turns, and each keeps its best round.
  const best = { ours: Infinity, theirs: Infinity };
  for (let round = 0; round < ROUNDS; round++) {
    best.ours = Math.min(best.ours, time(ours, batch, round));
    best.theirs = Math.min(best.theirs, time(theirs, batch, round));
  }
  return {
    size: `${String(width)} x ${String(height)}`,
    "delvegen µs": Number(best.ours.toFixed(1)),
    "delvegen rooms": generator.generate(1).rooms.length,
    "Rogue µs": Number(best.theirs.toFixed(1)),
    "Rogue rooms": cells.cellWidth * cells.cellHeight,
    "times as fast": Number((best.theirs / best.ours).toFixed(1)),
  };
});
console.log = log;
console.table(rows);
