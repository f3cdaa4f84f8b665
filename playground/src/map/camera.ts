import type { Point } from "delvegen";

import { boxAround, clearOf, type Box } from "./box.ts";

const MOST_ZOOM = 96;
/** A fitted map leaves this much free, across and down. Labels stand above rooms. */
const MARGINS = [16, 40] as const;
const MOST_FITTING_ZOOM = 32;

/** Which part of the map shows. Lengths on the screen are CSS pixels. */
export class Camera {
  /** The place on the map, in tiles, that is in the middle of the screen. */
  centre: Point = [0, 0];
  /** Pixels a tile. */
  zoom = 16;
  screen: Point = [1, 1];
  map: Point = [1, 1];
  /** The cards and buttons that lie over the screen. */
  covers: Box[] = [];
  /** Until someone moves it, it keeps the whole map in view. */
  isFitted = true;

  /** The part of the screen where the whole map shows largest with nothing over it, and its zoom there. */
  get #fitting(): { area: Box; zoom: number } {
    const [width, height] = this.screen;
    const whole = boxAround([width / 2, height / 2], Math.max(1, width - MARGINS[0]), Math.max(1, height - MARGINS[1]));
    const areas = this.covers.reduce((clear, cover) => clear.flatMap((area) => clearOf(area, cover)), [whole]);
    const zoomIn = (area: Box): number => Math.min(area.width / this.map[0], area.height / this.map[1]);
    const [area = whole] = areas.sort((a, b) => zoomIn(b) - zoomIn(a));
    return { area, zoom: Math.min(zoomIn(area), MOST_FITTING_ZOOM) };
  }

  /** The tiles that show, in whole or in part. */
  get visible(): Box {
    const [[left, top], [right, bottom]] = [this.toMap([0, 0]), this.toMap(this.screen)];
    const [x, y] = [Math.max(0, Math.floor(left)), Math.max(0, Math.floor(top))];
    const [width, height] = [Math.min(this.map[0], Math.ceil(right)) - x, Math.min(this.map[1], Math.ceil(bottom)) - y];
    return { x, y, width, height };
  }

  toMap([x, y]: Point): Point {
    return [
      this.centre[0] + (x - this.screen[0] / 2) / this.zoom,
      this.centre[1] + (y - this.screen[1] / 2) / this.zoom,
    ];
  }

  toScreen([x, y]: Point): Point {
    return [
      (x - this.centre[0]) * this.zoom + this.screen[0] / 2,
      (y - this.centre[1]) * this.zoom + this.screen[1] / 2,
    ];
  }

  fit(): void {
    const { area, zoom } = this.#fitting;
    // As near the middle of the screen as the area allows, so that a card which is not in the way moves nothing.
    const centre = (axis: 0 | 1, from: number, length: number): number => {
      const [middle, half] = [this.screen[axis] / 2, (this.map[axis] * zoom) / 2];
      const shownAt = Math.min(Math.max(middle, from + half), from + length - half);
      return this.map[axis] / 2 + (middle - shownAt) / zoom;
    };
    this.centre = [centre(0, area.x, area.width), centre(1, area.y, area.height)];
    this.zoom = zoom;
    this.isFitted = true;
  }

  /** A map of about the same size keeps the view, so that one can watch a corner of it change. */
  show(map: Point): void {
    const growth = (map[0] * map[1]) / (this.map[0] * this.map[1]);
    if (growth > 2 || growth < 1 / 2) this.isFitted = true;
    this.map = map;
    this.settle();
  }

  /** Call after `screen` or `covers` changes. */
  settle(): void {
    if (this.isFitted) this.fit();
    else this.lookAt(this.centre);
  }

  lookAt([x, y]: Point): void {
    this.centre = [Math.min(Math.max(x, 0), this.map[0]), Math.min(Math.max(y, 0), this.map[1])];
    this.isFitted = false;
  }

  /** Drags the map by this many pixels. */
  pan(dx: number, dy: number): void {
    this.lookAt([this.centre[0] - dx / this.zoom, this.centre[1] - dy / this.zoom]);
  }

  /** What is under `pivot` stays there. */
  zoomBy(factor: number, pivot: Point = [this.screen[0] / 2, this.screen[1] / 2]): void {
    const held = this.toMap(pivot);
    this.zoom = Math.min(Math.max(this.zoom * factor, this.#fitting.zoom / 2), MOST_ZOOM);
    const [x, y] = this.toScreen(held);
    this.pan(pivot[0] - x, pivot[1] - y);
  }
}
