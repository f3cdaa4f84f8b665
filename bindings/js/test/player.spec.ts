import { expect, test } from "@playwright/test";
import { DelvegenError, Generator, Player, Recipe } from "delvegen";
import { loadDungeon } from "delvegen/tools";

import { GATES } from "./support/gates.js";

test("the winning steps win every preset", () => {
  for (const dungeon of [loadDungeon(GATES), ...Recipe.presets().map(({ name }) => new Generator(name).generate(7))]) {
    const [player, steps] = [new Player(dungeon), dungeon.winningSteps ?? []];
    expect(steps.every((step) => player.step(...step).moved)).toBe(true);
    expect([player.hasWon, player.position, player.steps]).toEqual([true, dungeon.exit, steps.length]);
    expect(dungeon.winningWalk.flatMap(({ takes }) => takes).every((id) => player.hasTaken(id))).toBe(true);
  }
});

test("a small key is spent on its lock, also by a player who was freed meanwhile", () => {
  const dungeon = loadDungeon(GATES);
  const [player, door] = [new Player(dungeon), dungeon.doorAt(19, 3)?.id ?? 0];
  for (const step of player.routeTo(18, 3) ?? []) player.step(...step);
  expect(player.routeTo(19, 3)).toBeNull();
  const message = "You need a small key to open the door.";
  expect(player.step(1, 0)).toMatchObject({ outcome: "needs_key", moved: false, door, key: "small", message });
  player.give("small", 3);
  expect(() => player.give("smell")).toThrow(DelvegenError);
  expect(() => player.step(0.5, 0)).toThrow(TypeError);

  for (let seed = 0; seed < 20; seed++) new Player(new Generator("grid").generate(seed));
  expect(player.peek(1, 0)).toEqual(player.step(1, 0));
  expect([player.position, player.inventory, player.isOpen(door)]).toEqual([[19, 3], new Map([["small", 2]]), true]);
});

test("gates are records", () => {
  const dungeon = loadDungeon(GATES);
  expect(dungeon.warpAt(13, 22)).toMatchObject({ key: "red", style: "stairs", way: "both" });
  expect(dungeon.doorAt(4, 6)).toMatchObject({ way: "one_way", toward: "south" });
  expect(dungeon.keys).toContainEqual({ name: "sluice", kind: "switch", found: "here", count: null });
  expect(dungeon.roomAt(...dungeon.exit)?.intensity).toBe(100);
});
