/** Tiles from the left and from the top. */
export type Point = [x: number, y: number];

/** A box of whole tiles. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}
