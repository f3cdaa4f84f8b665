// What a new layout or a new item of a list starts as: something that generates, and that shows on the map at once.

import type { Slot } from "./slot.ts";
import { child, type Table } from "./values.ts";

const THEMES = ["keep", "cave", "crypt"];

function pairs(...links: string[]): string[][] {
  return links.map((link) => link.split(" "));
}

export function newLayout(kind: string): Table {
  if (kind !== "graph") return { kind };
  const links = [
    "gate hall",
    "hall kitchen",
    "hall crypt",
    "hall gallery",
    "gallery tower",
    "gallery study",
    "study vault",
  ];
  return { kind, links: pairs(...links) };
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function newItem({ path, value, holder }: Slot): Table {
  const taken = (key: string): string[] => listOf(value).map((item) => String([child(item, key)].flat().sort()));
  const unused = (key: string, name: string): string => {
    let free = name;
    for (let number = 2; taken(key).includes(free); number++) free = `${name} ${number}`;
    return free;
  };
  const links = listOf(child(holder, "links")).map((link) => listOf(link).map(String));
  switch (path.at(-1)) {
    case "special":
      return { role: unused("role", "shrine"), place: "anywhere" };
    case "region": {
      const others = listOf(value);
      const theme = THEMES[others.length % THEMES.length] ?? "";
      // Shares that every region gives are scaled to make a whole, which leaves nothing for a region without one.
      const needsShare = others.length > 0 && others.every((other) => child(other, "share") !== undefined);
      return { name: unused("name", theme), theme, ...(needsShare && { share: 0.25 }) };
    }
    case "key":
      return { name: unused("name", "small"), kind: "spent" };
    case "alternative":
      return { links: [[links[0]?.[0] ?? "gate", "cellar"]] };
    case "pattern":
      return {
        name: unused("name", "ring"),
        links: pairs("a b", "b c", "c d", "d a"),
        node: [{ name: "c", exit: true }],
      };
    case "terrain":
      return { name: unused("name", "grass") };
    case "spawn":
      return { kind: "potion", count: 3 };
    case "table":
      return { kind: "bat" };
    case "prefab":
      return { name: unused("name", "hall"), map: "###D###\n#.....#\nD.....D\n#.....#\n###D###\n" };
    case "node":
      return { name: links.flat().find((name) => !taken("name").includes(name)) ?? "" };
    case "door":
      return {
        between: links.find((link) => !taken("between").includes(String(link.toSorted()))) ?? [],
        kind: "closed",
      };
    default:
      return {};
  }
}
