// What the verifier and a survey report.

import type { Point } from "./records.js";

/** The first guarantee that a dungeon breaks. */
export interface Violation {
  guarantee: "sealed" | "rooms" | "passages" | "doors" | "winnable" | "locks" | "entities" | "recipe";
  message: string;
  tile: Point | null;
}

export interface SurveyReport {
  /** How many seeds were tried. */
  seeds: number;
  /** How many gave a dungeon that keeps every guarantee. */
  passed: number;
  failed: number;
  /** Why seeds failed, the commonest cause first. */
  causes: FailureCause[];
  /** Each metric, over the seeds that passed. */
  metrics: MetricSummary[];
  heat_map: HeatMap;
  /** A seed from each of the fullest cells of the heat map. */
  typical: string[];
}

export interface FailureCause {
  kind: "refused" | "broken";
  /** The recipe keys in conflict, or the guarantee that was broken. */
  subject: string;
  count: number;
  /** The least few of the seeds. The message and the help are the first one's. */
  seeds: string[];
  message: string;
  help: string | null;
}

export interface MetricSummary extends Record<"min" | "p1" | "p5" | "median" | "p95" | "p99" | "max", MetricExample> {
  name: string;
  description: string;
  /** Whether it is a share from 0 to 1, and not a count. */
  is_share: boolean;
  mean: number;
  deviation: number;
  /** A histogram with no gaps, from the least value to the greatest. */
  bins: HistogramBin[];
}

/** A value, and the least seed that has it. */
export interface MetricExample {
  value: number;
  seed: string;
}

/** A range of values, both ends included. */
export interface HistogramBin {
  low: number;
  high: number;
  count: number;
}

/** How the metrics `x` and `y` vary together. */
export interface HeatMap {
  x: string;
  y: string;
  columns: HistogramBin[];
  rows: HistogramBin[];
  /** The cells that are not empty. */
  cells: { column: number; row: number; count: number; seed: string }[];
}
