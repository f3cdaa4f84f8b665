import type { TileLayer } from "delvegen/formats";

import type { Sheet } from "./atlas.ts";
import type { Box } from "./box.ts";

/** Layers of tiles, bottom first. */
export interface Painting {
  width: number;
  height: number;
  layers: TileLayer[];
}

/** The colour of the built-in tileset's rock, as CSS and as a pixel, so that a map has no visible edge. */
export const ROCK = "#1b1826";
const ROCK_PIXEL = 0xff26181b;

/** Draws part of a map. This is many times quicker than one `drawImage` for each tile. */
export function compose({ width, layers }: Painting, { size, pixels }: Sheet, box: Box): ImageData {
  const image = new ImageData(box.width * size, box.height * size);
  const out = new Uint32Array(image.data.buffer).fill(ROCK_PIXEL);
  const stride = image.width;
  for (const { tiles } of layers) {
    for (let y = 0; y < box.height; y++) {
      const first = (box.y + y) * width + box.x;
      for (let x = 0; x < box.width; x++) {
        const tile = tiles[first + x] ?? -1;
        if (tile < 0) continue;
        let from = tile * size * size;
        for (let row = 0, to = (y * stride + x) * size; row < size; row++, to += stride - size) {
          for (const end = to + size; to < end; to++) out[to] = over(pixels[from++] ?? 0, out[to] ?? 0);
        }
      }
    }
  }
  return image;
}

/** One pixel over an opaque one, two channels at a time. */
function over(top: number, bottom: number): number {
  const left = 255 - (top >>> 24);
  if (left === 0) return top;
  if (left === 255) return bottom;
  const redAndBlue = (Math.imul(bottom & 0xff00ff, left) >>> 8) & 0xff00ff;
  const green = (Math.imul(bottom & 0xff00, left) >>> 8) & 0xff00;
  return ((top & 0xffffff) + redAndBlue + green) | 0xff000000;
}
