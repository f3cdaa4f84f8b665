// The mouse, touch and the keyboard on the map.

import type { Point } from "delvegen";

import { pointed, setWalking, walk } from "./view-state.ts";
import type { Viewer } from "./viewer.ts";

export const ZOOM_STEP = 1.5;
/** With Shift, an arrow key pans this many pixels, and not one tile. */
const STRIDE = 120;

/** A finger that moves further than this many pixels drags, and does not tap. */
const TAP_SLOP = 8;

export const DIRECTIONS = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] } satisfies Record<string, Point>;

/** Steps of a walk in an `eight_way` level. */
export const DIAGONALS = {
  "up left": [-1, -1],
  "up right": [1, -1],
  "down left": [-1, 1],
  "down right": [1, 1],
} satisfies Record<string, Point>;

const { up, left, down, right } = DIRECTIONS;
const KEYS: Partial<Record<string, Point>> = {
  ...{ ArrowUp: up, ArrowLeft: left, ArrowDown: down, ArrowRight: right },
  ...{ KeyW: up, KeyA: left, KeyS: down, KeyD: right },
  ...{ KeyQ: DIAGONALS["up left"], KeyE: DIAGONALS["up right"] },
  ...{ KeyZ: DIAGONALS["down left"], KeyC: DIAGONALS["down right"] },
};

/** Acts on a key, and says whether it meant anything. */
function press(viewer: Viewer, { code, key, shiftKey }: KeyboardEvent): boolean {
  const { camera } = viewer;
  const direction = KEYS[code];
  if (direction && walk.value) {
    viewer.step(direction);
  } else if (direction) {
    const length = shiftKey ? STRIDE : Math.max(camera.zoom, 8);
    camera.pan(-direction[0] * length, -direction[1] * length);
    viewer.pointAt([camera.screen[0] / 2, camera.screen[1] / 2]);
  } else if (key === "+" || key === "=") camera.zoomBy(ZOOM_STEP);
  else if (key === "-") camera.zoomBy(1 / ZOOM_STEP);
  else if (key === "0") camera.fit();
  else if (key === "Escape" && walk.value) setWalking(false);
  else return false;
  return true;
}

/** Keys are for the map while it or its buttons have the focus. In a walk they are from anywhere that takes no typing. */
function isForMap({ target, ctrlKey, metaKey, altKey }: KeyboardEvent, canvas: HTMLCanvasElement): boolean {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element) || canvas.clientWidth === 0) return false;
  if (!walk.value) return canvas.parentElement?.contains(target) ?? false;
  return (
    !target.closest("input:not([type=radio]), select, textarea, [contenteditable]") &&
    !document.querySelector(":popover-open")
  );
}

/** Gives the function that stops listening. */
export function listen(canvas: HTMLCanvasElement, viewer: Viewer): () => void {
  const { camera } = viewer;
  const held = new Map<number, Point>();
  /** Where the one finger came down, for as long as it may be a tap. */
  let tap: Point | undefined;
  const placeOf = (event: MouseEvent): Point => [event.offsetX, event.offsetY];

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, placeOf(event));
    tap = held.size === 1 ? placeOf(event) : undefined;
  });
  canvas.addEventListener("pointerup", (event) => {
    // A finger cannot leave the map as a mouse does, so a second tap puts the details away.
    const isSecondTap =
      event.pointerType !== "mouse" && String(viewer.tileAt(placeOf(event))) === String(pointed.value);
    if (tap) viewer.pointAt(isSecondTap ? undefined : placeOf(event));
    tap = undefined;
  });
  canvas.addEventListener("lostpointercapture", (event) => held.delete(event.pointerId));
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") viewer.pointAt(undefined);
  });
  canvas.addEventListener("pointermove", (event) => {
    const [was, now] = [held.get(event.pointerId), placeOf(event)];
    if (!was) {
      viewer.pointAt(now);
      return;
    }
    if (tap && Math.hypot(now[0] - tap[0], now[1] - tap[1]) < TAP_SLOP && event.pointerType !== "mouse") return;
    tap = undefined;
    viewer.pointAt(undefined);
    held.set(event.pointerId, now);
    const other = [...held.values()].find((place) => place !== now);
    if (other) {
      const gap = ([x, y]: Point): number => Math.max(1, Math.hypot(x - other[0], y - other[1]));
      camera.zoomBy(gap(now) / gap(was), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
    }
    camera.pan((now[0] - was[0]) / held.size, (now[1] - was[1]) / held.size);
    viewer.redraw();
  });
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    // A pinch on a trackpad arrives as small turns of the wheel with Control held.
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 4 : 1);
    camera.zoomBy(Math.exp(-Math.max(-300, Math.min(300, pixels)) / 500), placeOf(event));
    viewer.redraw();
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isForMap(event, canvas) || !press(viewer, event)) return;
    event.preventDefault();
    // The tabs take arrows too.
    event.stopPropagation();
    viewer.redraw();
  };
  addEventListener("keydown", onKeyDown, true);
  return () => removeEventListener("keydown", onKeyDown, true);
}
