import { expect, test } from "@playwright/test";
import { Generator } from "delvegen";

// No input of a user's should cause a panic, so this goes behind the package's public face.
interface Internals {
  native: (call: () => unknown) => unknown;
  NativeExporter: new (
    format: string,
    options: string,
  ) => { export_dungeon(one: unknown): { bytes(index: number): unknown } };
}

test("a panic says what happened, and where", async () => {
  const inside = async (file: string): Promise<Internals> => (await import(`../dist/${file}.js`)) as Internals;
  const [{ native }, { NativeExporter }] = [await inside("error"), await inside("wasm/native")];
  const { lease } = new Generator("bsp").generate(1) as unknown as { lease: { use<R>(call: (one: unknown) => R): R } };
  const files = lease.use((one) => new NativeExporter("text", "{}").export_dungeon(one));
  for (const index of [7, 8]) {
    const said = new RegExp(`bug in delvegen.*formats\\.rs.*the index is ${index}`, "s");
    expect(() => native(() => files.bytes(index))).toThrow(said);
  }
});
