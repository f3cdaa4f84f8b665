import type { Tileset } from "delvegen/formats";

/** Every tile of a tileset at one size: tile after tile, each row by row, as RGBA with its alpha multiplied in. */
export interface Sheet {
  size: number;
  pixels: Uint32Array;
}

/** A tileset at 1, 2, 4 and more pixels a tile, up to its own size. */
export type Atlas = [Sheet, ...Sheet[]];

export async function loadAtlas(tileset: Tileset): Promise<Atlas> {
  const image = await createImageBitmap(new Blob([tileset.png()]), { colorSpaceConversion: "none" });
  const { tileSize: size, columns, rows, margin, spacing } = tileset.grid;
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser cannot draw in a worker");
  context.drawImage(image, 0, 0);
  const bytes = new Uint8ClampedArray(columns * rows * size * size * 4);
  for (let tile = 0; tile < columns * rows; tile++) {
    const [x, y] = [tile % columns, Math.floor(tile / columns)].map((cell) => margin + cell * (size + spacing));
    bytes.set(context.getImageData(x ?? 0, y ?? 0, size, size).data, tile * size * size * 4);
  }
  const multiplied = bytes.map((byte, index) => (index % 4 === 3 ? byte : (byte * (bytes[index | 3] ?? 0)) / 255));
  const atlas: Atlas = [{ size, pixels: new Uint32Array(multiplied.buffer) }];
  while (atlas[0].size > 1) atlas.unshift(halved(atlas[0]));
  return atlas;
}

function halved({ size, pixels }: Sheet): Sheet {
  const from = new Uint8Array(pixels.buffer);
  const to = new Uint8ClampedArray(from.length / 4);
  const stride = size * 4;
  for (let index = 0; index < to.length; index++) {
    const [row, byte] = [Math.floor(index / (stride / 2)), index % (stride / 2)];
    const at = 2 * row * stride + 2 * (byte & ~3) + (byte & 3);
    to[index] = ((from[at] ?? 0) + (from[at + 4] ?? 0) + (from[at + stride] ?? 0) + (from[at + stride + 4] ?? 0)) / 4;
  }
  return { size: size / 2, pixels: new Uint32Array(to.buffer) };
}
