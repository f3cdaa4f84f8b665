import type { Point } from "delvegen";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function boxAround([x, y]: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function overlapArea(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return overlaps(a, b) ? width * height : 0;
}

/** The largest boxes within `area` that keep clear of `cover`: left of it, right of it, above it and below it. */
export function clearOf(area: Box, cover: Box): Box[] {
  if (!overlaps(area, cover)) return [area];
  const [right, bottom] = [cover.x + cover.width, cover.y + cover.height];
  return [
    { ...area, width: cover.x - area.x },
    { ...area, x: right, width: area.x + area.width - right },
    { ...area, height: cover.y - area.y },
    { ...area, y: bottom, height: area.y + area.height - bottom },
  ].filter(({ width, height }) => width > 0 && height > 0);
}
