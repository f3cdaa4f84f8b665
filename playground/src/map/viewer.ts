import { computed } from "@preact/signals";
import type { Point } from "delvegen";

import { level } from "../state.ts";
import type { Atlas } from "./atlas.ts";
import type { Box } from "./box.ts";
import { Camera } from "./camera.ts";
import { Chunks } from "./chunks.ts";
import { ROCK } from "./compose.ts";
import { OverlayPen } from "./overlays.ts";
import { overlays, pointed, pointedSide, turn, walk } from "./view-state.ts";
import { washOf } from "./wash.ts";

const WALK_ZOOM = 32;
/** The player's figure closes most of the gap to its tile in this time. */
const GLIDE_MS = 45;

const tint = computed(() => overlays.value.tint);
const wash = computed(() => level.value && washOf(level.value, tint.value));
const painting = computed(() => walk.value?.painting ?? level.value);

/** Keeps a canvas showing the level. */
export class Viewer {
  readonly camera = new Camera();
  readonly #canvas: HTMLCanvasElement;
  readonly #stops: (() => void)[];
  #chunks: Chunks | undefined;
  #hero: Point | undefined;
  #isFrameDue = false;
  #lastFrameAt = 0;

  constructor(canvas: HTMLCanvasElement, atlas: Atlas) {
    this.#canvas = canvas;
    const sizes = new ResizeObserver(() => this.#resize());
    sizes.observe(canvas);
    this.#stops = [
      () => sizes.disconnect(),
      level.subscribe((now) => now && this.camera.show([now.width, now.height])),
      painting.subscribe((now) => (this.#chunks = now && new Chunks(atlas, now))),
      walk.subscribe((now) => {
        this.#hero = now?.at;
        if (!now) return this.camera.fit();
        this.camera.zoom = WALK_ZOOM;
        this.#lookAtHero();
      }),
      turn.subscribe((tiles) => tiles.forEach((tile) => this.#chunks?.forget(tile))),
      ...[painting, overlays, pointed, turn].map((shown) => shown.subscribe(() => this.redraw())),
    ];
  }

  stop(): void {
    for (const stop of this.#stops) stop();
  }

  redraw(): void {
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    requestAnimationFrame(() => {
      this.#isFrameDue = false;
      this.#draw();
    });
  }

  step(direction: Point): void {
    walk.value?.step(direction);
    pointed.value = undefined;
  }

  tileAt(place: Point): Point {
    return this.camera.toMap(place).map(Math.floor) as Point;
  }

  /** Shows the details of the tile at a place on the canvas. */
  pointAt(place: Point | undefined): void {
    const tile = place && this.tileAt(place);
    if (String(tile) === String(pointed.value)) return;
    const [width, height] = this.camera.screen;
    if (place) pointedSide.value = { isLeft: place[0] < width / 2, isLow: place[1] > height / 2 };
    pointed.value = tile;
  }

  #resize(): void {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    if (width === 0 || height === 0) return;
    this.#canvas.width = Math.round(width * devicePixelRatio);
    this.#canvas.height = Math.round(height * devicePixelRatio);
    this.camera.screen = [width, height];
    // A resized canvas is blank, and waiting for a frame would show that.
    this.#draw();
  }

  #followHero(): void {
    const [target, now] = [walk.value?.at, performance.now()];
    const share = 1 - Math.exp(-Math.min(now - this.#lastFrameAt, GLIDE_MS) / GLIDE_MS);
    this.#lastFrameAt = now;
    if (!target || !this.#hero) return;
    const [x, y] = this.#hero;
    // A turn that moves nobody must leave the view as it is.
    if (x === target[0] && y === target[1]) return;
    const isThere = Math.hypot(target[0] - x, target[1] - y) < 0.02;
    this.#hero = isThere ? target : [x + (target[0] - x) * share, y + (target[1] - y) * share];
    this.#lookAtHero();
    if (!isThere) this.redraw();
  }

  #lookAtHero(): void {
    if (this.#hero) this.camera.lookAt([this.#hero[0] + 0.5, this.#hero[1] + 0.5]);
  }

  /** Where the elements of the class `cover` lie over the canvas. */
  #covers(): Box[] {
    const origin = this.#canvas.getBoundingClientRect();
    return [...(this.#canvas.parentElement?.querySelectorAll(".cover") ?? [])]
      .map((element) => element.getBoundingClientRect())
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => ({ x: x - origin.x, y: y - origin.y, width, height }));
  }

  #draw(): void {
    const { camera } = this;
    const context = this.#canvas.getContext("2d", { alpha: false });
    if (!context) return;
    camera.covers = this.#covers();
    camera.settle();
    this.#followHero();
    const ratio = this.#canvas.width / camera.screen[0];
    context.resetTransform();
    context.fillStyle = ROCK;
    context.fillRect(0, 0, this.#canvas.width, this.#canvas.height);
    if (!level.value || !this.#chunks || this.#canvas.clientWidth === 0) return;
    if (!this.#chunks.draw(context, camera, ratio)) this.redraw();

    context.scale(ratio, ratio);
    if (wash.value) {
      const { x, y, width, height } = camera.visible;
      Object.assign(context, { globalAlpha: 0.42, imageSmoothingEnabled: false });
      const size = [width * camera.zoom, height * camera.zoom] as const;
      context.drawImage(wash.value, x, y, width, height, ...camera.toScreen([x, y]), ...size);
      context.globalAlpha = 1;
    }
    const pen = new OverlayPen(context, camera, level.value);
    pen.draw(overlays.value, walk.value?.at);
    if (this.#hero) pen.hero(this.#hero);
    if (pointed.value) pen.cursor(pointed.value);
  }
}
