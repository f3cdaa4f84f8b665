import { expect, test } from "@playwright/test";
import { DelvegenError, Generator, Recipe, type Dungeon, type RecipeData, type Warning } from "delvegen";
import { exportDungeon, Tileset } from "delvegen/formats";
import { loadDungeon, survey, toToml, verify } from "delvegen/tools";

function refusal(act: () => unknown): DelvegenError {
  try {
    act();
  } catch (error) {
    if (error instanceof DelvegenError) return error;
    throw error;
  }
  throw new Error("nothing was refused");
}

test("a preset, its text, its object and its TOML give one dungeon", () => {
  for (const { name, toml } of Recipe.presets()) {
    const recipe = Recipe.preset(name);
    const saved = `\ufeff${toml.replaceAll("\n", "\r\n")}`;
    const texts = [toml, saved, toToml(recipe), JSON.stringify(recipe)].map((text) => Recipe.parse(text));
    const saves = [name, recipe, recipe.toJSON(), ...texts].map((form) => new Generator(form).generate(7).toJsonText());
    expect(new Set(saves).size).toBe(1);
  }
});

test("overrides apply in order to a copy", () => {
  const bsp = Recipe.preset("bsp");
  const changed = bsp.with({ "rooms.count": [9, 10], locks: null }, "corridors.loops = 0.3", { "spawn[0].kind": "12" });
  expect(changed.toJSON()).toMatchObject({ rooms: { count: [9, 10] }, corridors: { loops: 0.3 } });
  expect(changed.toJSON().locks?.count).toBeUndefined();
  expect(changed.toJSON().spawn?.[0]?.kind).toBe("12");
  expect(bsp.toJSON()).toEqual(Recipe.preset("bsp").toJSON());
  expect(() => bsp.with("loops")).toThrow("key=value");
});

test("an error in text has the core's kind, keys, help and place", () => {
  const text = "# 地牢 🏰\n[corridors]\nlops = 0.5\n";
  const error = refusal(() => Recipe.parse(text));
  expect(error).toBeInstanceOf(Error);
  expect([error.kind, error.keys, error.location?.line]).toEqual(["invalid", ["corridors.lops"], 3]);
  expect(text.slice(error.location?.start, error.location?.end)).toMatch(/^lops/);
  expect(error.help).toContain("loops");
  expect(error.message).toContain(error.reason);
});

test("a recipe that cannot be met names its keys, and points into its text", () => {
  const error = refusal(() => new Generator(Recipe.parse("width = 20\nheight = 20\n[rooms]\ncount = 500")).generate(1));
  expect(error.kind).toBe("no_fit");
  expect(error.keys).toContain("rooms.count");
  expect(error.location).not.toBeNull();
});

test("NaN is refused, and does not become a default", () => {
  for (const loops of [NaN, Infinity]) {
    expect(refusal(() => Recipe.from({ corridors: { loops } })).keys).toEqual(["corridors.loops"]);
    expect(refusal(() => Recipe.preset("bsp").with({ "corridors.loops": loops })).keys).toEqual(["corridors.loops"]);
  }
});

test("values of the wrong type get clear errors, and harm nothing", () => {
  expect(refusal(() => new Generator("bps")).help).toContain("bsp");
  expect(refusal(() => new Generator({ width: "wide" } as unknown as RecipeData)).location).toBeNull();
  for (const wrong of [undefined, null, 7, new Uint8Array(3)] as unknown as string[]) {
    expect(() => Recipe.parse(wrong)).toThrow("must be a string");
    expect(() => new Generator(wrong)).toThrow(DelvegenError);
  }
  const deep = `[[spawn]]\nkind = "a"\nproperties = { a = ${"[".repeat(50_000)}${"]".repeat(50_000)} }`;
  for (let round = 0; round < 200; round++) expect(refusal(() => Recipe.parse(deep)).kind).toBe("invalid");
  expect(new Generator("bsp").generate(1).rooms.length).toBeGreaterThan(0);
});

test("a likely slip says what was wanted", () => {
  const generator = new Generator("bsp");
  const dungeon = generator.generate(1);
  const text = dungeon.toJsonText() as unknown as Dungeon;
  expect(() => verify(text)).toThrow("loadDungeon");
  expect(() => exportDungeon(text, "svg")).toThrow("loadDungeon");
  expect(() => survey(generator.recipe as never)).toThrow("new Generator");
  expect(() => survey(generator, { start: 0, end: 5 } as never)).toThrow("from: 0");
  expect(() => toToml({ width: 50 } as never)).toThrow("Recipe.from");
  expect(() => new Generator("width = 50")).toThrow("Recipe.parse");
  expect(() => dungeon.tileAt(dungeon.start as never, undefined as never)).toThrow("x and y");
});

test("a table among the overrides changes only its own keys", () => {
  const preset = Recipe.preset("bsp");
  expect(preset.with({ rooms: { count: 8 } }).toJSON()).toEqual(preset.with("rooms.count=8").toJSON());
});

test("a key that does nothing is warned of, in its place", () => {
  const text = "# 🏰\nlayout = 'grid'\nrooms.size = 5";
  const heard: Warning[] = [];
  const { warnings } = new Generator(Recipe.parse(text), { onWarning: (warning) => heard.push(warning) });
  expect(heard).toEqual(warnings);
  expect(warnings.map(({ keys, location }) => [keys, text.slice(location?.start, location?.end)])).toEqual([
    [["rooms.size"], "size = 5"],
  ]);
});

test("a warning that nobody listens for is logged once", () => {
  const [logged, warn] = [[] as string[], console.warn];
  console.warn = (message: string) => logged.push(message);
  try {
    for (const level of [1, 2]) new Generator({ level, locks: { keys: ["iron"] } });
  } finally {
    console.warn = warn;
  }
  expect(logged).toEqual([expect.stringContaining("locks.keys")]);
});

test("a missing picture is warned of", () => {
  const dungeon = new Generator({ spawn: [{ kind: "zorp" }] }).generate(1);
  const heard: Warning[] = [];
  const { warnings } = exportDungeon(dungeon, "tmx", { onWarning: (warning) => heard.push(warning) });
  expect(warnings.map(({ keys }) => keys)).toEqual([["entity.zorp"]]);
  expect([heard, Tileset.builtIn().warnings(dungeon)]).toEqual([warnings, warnings]);
});

test("the floor below chooses its own defaults", () => {
  const above = loadDungeon(new Generator({ layout: { kind: "grid" } }).generate(1).toJsonText());
  const below = new Generator(above.givenRecipe.with({ level: 10 })).generate(1);
  expect(below.rooms.length).toBeGreaterThan(2 * above.rooms.length);
});
