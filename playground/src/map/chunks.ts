// The map as square pictures at several scales, each drawn when it first shows. So a frame costs the same on any map.

import type { Point } from "delvegen";

import type { Atlas, Sheet } from "./atlas.ts";
import type { Box } from "./box.ts";
import type { Camera } from "./camera.ts";
import { compose, type Painting } from "./compose.ts";

const CHUNK_PIXELS = 256;
const MOST_CHUNKS = 400;
/** Past this much of a frame, a coarser picture stands in. With none at hand, the frame may take longer. */
const BUDGET_MS = 6;
const LIMIT_MS = 40;

export class Chunks {
  readonly #atlas: Atlas;
  readonly #painting: Painting;
  /** The least recently used first. */
  readonly #pictures = new Map<string, OffscreenCanvas>();

  constructor(atlas: Atlas, painting: Painting) {
    this.#atlas = atlas;
    this.#painting = painting;
  }

  /** Call after a tile of the painting changes. */
  forget([x, y]: Point): void {
    for (const sheet of this.#atlas) this.#pictures.delete(nameOf(sheet, this.#boxAt(sheet, x, y)));
  }

  /** Draws in device pixels, and says whether all is drawn at its right scale. */
  draw(context: CanvasRenderingContext2D, camera: Camera, ratio: number): boolean {
    const began = performance.now();
    const scale = camera.zoom * ratio;
    const sheet = this.#atlas.findLast(({ size }) => size <= scale * 1.5) ?? this.#atlas[0];
    const coarser = this.#atlas.filter(({ size }) => size < sheet.size).reverse();
    const { x, y, width, height } = camera.visible;
    const span = CHUNK_PIXELS / sheet.size;
    // Edges fall on whole pixels, or seams would show.
    const pixel = (at: Point): Point => camera.toScreen(at).map((length) => Math.round(length * ratio)) as Point;
    let isComplete = true;
    context.imageSmoothingEnabled = scale < 2 * sheet.size && scale !== sheet.size;
    for (let top = y - (y % span); top < y + height; top += span) {
      for (let left = x - (x % span); left < x + width; left += span) {
        const box = this.#boxAt(sheet, left, top);
        const spent = performance.now() - began;
        const atHand = [sheet, ...coarser].find((one) => this.#pictures.has(nameOf(one, this.#boxAt(one, left, top))));
        const used = spent < (atHand ? BUDGET_MS : LIMIT_MS) ? sheet : atHand;
        isComplete &&= used === sheet;
        if (!used) continue;
        const whole = this.#boxAt(used, left, top);
        const [[x0, y0], [x1, y1]] = [pixel([left, top]), pixel([left + box.width, top + box.height])];
        const from = [left - whole.x, top - whole.y, box.width, box.height].map((length) => length * used.size);
        context.drawImage(
          this.#picture(used, whole),
          ...(from as [number, number, number, number]),
          x0,
          y0,
          x1 - x0,
          y1 - y0,
        );
      }
    }
    return isComplete;
  }

  #boxAt({ size }: Sheet, tileX: number, tileY: number): Box {
    const span = CHUNK_PIXELS / size;
    const [x, y] = [tileX - (tileX % span), tileY - (tileY % span)];
    return { x, y, width: Math.min(span, this.#painting.width - x), height: Math.min(span, this.#painting.height - y) };
  }

  #picture(sheet: Sheet, box: Box): OffscreenCanvas {
    const name = nameOf(sheet, box);
    const picture = this.#pictures.get(name) ?? toCanvas(compose(this.#painting, sheet, box));
    this.#pictures.delete(name);
    this.#pictures.set(name, picture);
    const [oldest] = this.#pictures.keys();
    if (this.#pictures.size > MOST_CHUNKS && oldest !== undefined) this.#pictures.delete(oldest);
    return picture;
  }
}

function nameOf({ size }: Sheet, { x, y }: Box): string {
  return `${size} ${x} ${y}`;
}

export function toCanvas(image: ImageData): OffscreenCanvas {
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
