// Runs one peer from npm at one size. ../src/runtime.rs describes the questions and answers.

import { createRequire } from "node:module";
import { performance } from "node:perf_hooks";
import { argv, stdin, stdout } from "node:process";
import { createInterface } from "node:readline";

// `Rogue` logs each room that it fails to connect, which would spoil the answers.
globalThis.console.log = () => {};

const require = createRequire(import.meta.url);
/** @type {typeof import("rot-js")} */
const ROT = require("rot-js");
/** @type {typeof import("@mikewesthad/dungeon").default} */
const Dungeon = require("@mikewesthad/dungeon");

const [name, width, height] = [argv[2], Number(argv[3]), Number(argv[4])];

/**
 * @typedef {{ isOpen: (x: number, y: number) => boolean, rooms: number[][], doors: number[][] }} Drawing
 * @typedef {{ rooms: number, draw: () => Drawing }} Level Only its making is timed, not `draw`.
 */

/**
 * rot-js hands over its tiles one call at a time.
 * @param {{ create: (each: (x: number, y: number, wall: number) => void) => unknown }} generator
 * @param {number} seed
 * @returns {Drawing["isOpen"]}
 */
function carve(generator, seed) {
  // Small seeds that lie close together would start alike.
  ROT.RNG.setSeed((Math.imul(seed + 1, 0x9e3779b1) >>> 0) + 1);
  const walls = new Uint8Array(width * height);
  generator.create((x, y, wall) => (walls[y * width + x] = wall));
  return (x, y) => walls[y * width + x] === 0;
}

/**
 * @param {InstanceType<typeof ROT.Map.Uniform | typeof ROT.Map.Digger>} generator
 * @param {number} seed
 * @returns {Level}
 */
function withDoors(generator, seed) {
  const isOpen = carve(generator, seed);
  const draw = () => {
    /** @type {number[][]} */
    const doors = [];
    const rooms = generator.getRooms().map((room) => {
      room.getDoors((x, y) => doors.push([x, y]));
      const [x, y] = [room.getLeft(), room.getTop()];
      return [x, y, room.getRight() - x + 1, room.getBottom() - y + 1];
    });
    return { isOpen, rooms, doors };
  };
  return { rooms: generator.getRooms().length, draw };
}

// By default these two give up after a second, with no map or part of one.
const patient = { timeLimit: Infinity };

/** @type {Record<string, (seed: number) => Level>} */
const peers = {
  uniform: (seed) => withDoors(new ROT.Map.Uniform(width, height, patient), seed),
  digger: (seed) => withDoors(new ROT.Map.Digger(width, height, patient), seed),

  rogue(seed) {
    // These are counts of cells, each with one room.
    const [cellWidth, cellHeight] = [Math.round(width / 20), Math.round(height / 13)];
    const generator = new ROT.Map.Rogue(width, height, { cellWidth, cellHeight });
    const isOpen = carve(generator, seed);
    /** @type {{ x: number, y: number, width: number, height: number }[][]} */
    const columns = generator["rooms"];
    const boxes = () => columns.flat().map((room) => [room.x, room.y, room.width, room.height]);
    return { rooms: cellWidth * cellHeight, draw: () => ({ isOpen, rooms: boxes(), doors: [] }) };
  },

  dungeon(seed) {
    const side = { min: 5, max: 15 };
    const rooms = { width: side, height: side, maxRooms: Math.round((width * height) / 256) };
    const dungeon = new Dungeon({ width, height, randomSeed: String(seed), rooms });
    const draw = () => {
      const tiles = dungeon.getMappedTiles({ empty: 0, wall: 0, floor: 1, door: 1 });
      return {
        isOpen: (/** @type {number} */ x, /** @type {number} */ y) => tiles[y][x] === 1,
        // Its boxes include the walls.
        rooms: dungeon.rooms.map((room) => [room.x + 1, room.y + 1, room.width - 2, room.height - 2]),
        doors: dungeon.rooms.flatMap((room) => room.getDoorLocations().map(({ x, y }) => [room.x + x, room.y + y])),
      };
    };
    return { rooms: dungeon.rooms.length, draw };
  },
};

/** @param {unknown} value */
function answer(value) {
  stdout.write(`${JSON.stringify(value)}\n`);
}

const make = peers[name];
for await (const line of createInterface({ input: stdin })) {
  const [verb, ...seeds] = line.split(" ");
  const [first, end] = seeds.map(Number);
  if (verb === "time") {
    let rooms = 0;
    const began = performance.now();
    for (let seed = first; seed < end; seed++) rooms += make(seed).rooms;
    answer([(performance.now() - began) / 1000, rooms]);
  } else {
    for (let seed = first; seed < end; seed++) {
      const { isOpen, rooms, doors } = make(seed).draw();
      const open = [];
      for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) open.push(Number(isOpen(x, y)));
      answer({ width, open, rooms, doors });
    }
  }
}
