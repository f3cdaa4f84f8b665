// Notes what the page draws on its map, so that tests can check places without reading pixels.

import type { Box } from "../src/map/box.ts";

/** The last frame, in CSS pixels from the canvas's corner. */
export interface Frame {
  /** The pictures of the map's tiles. */
  pictures: Box[];
  labels: (Box & { text: string })[];
  /** The colours of rings and lines. */
  strokes: string[];
}

declare global {
  interface Window {
    lastFrame: Frame;
  }
}

/** Runs in the page, before its own scripts. */
export function spyOnCanvas(): void {
  const methods = CanvasRenderingContext2D.prototype as unknown as Record<string, (...given: unknown[]) => unknown>;
  const spy = (name: string, note: (context: CanvasRenderingContext2D, given: unknown[]) => void): void => {
    const usual = methods[name];
    methods[name] = function (this: CanvasRenderingContext2D, ...given) {
      if (this.canvas.id === "map") note(this, given);
      return usual?.apply(this, given);
    };
  };
  const boxOf = (given: unknown[], scale = 1): Box => {
    const [x = 0, y = 0, width = 0, height = 0] = given.map((length) => Number(length) / scale);
    return { x, y, width, height };
  };
  spy("resetTransform", () => (window.lastFrame = { pictures: [], labels: [], strokes: [] }));
  spy("drawImage", ({ globalAlpha }, given) => {
    if (globalAlpha === 1) window.lastFrame.pictures.push(boxOf(given.slice(5), devicePixelRatio));
  });
  spy("roundRect", (_, given) => window.lastFrame.labels.push({ ...boxOf(given), text: "" }));
  spy("fillText", (_, [text]) => Object.assign(window.lastFrame.labels.at(-1) ?? {}, { text }));
  spy("stroke", ({ strokeStyle }) => window.lastFrame.strokes.push(strokeStyle as string));
}
