import type { LabelledInput } from "../inputs.js";
import type { MeasuredPoint } from "./measuring.js";

export interface RecoveryExperiment {
  name: string;
  title: string;
  description: string;
}

export interface ExperimentOptions {
  /** Names of recovery methods, in place of the experiment's own. `alpha` keeps its own. */
  methods?: readonly string[];
  /** Picks the matrices, text and faces; 0 by default. */
  seed?: number;
  /** Only `clustering` needs them, as from `gallery.pictures()`. */
  faces?: readonly LabelledInput[];
}

export interface ExperimentTable {
  columns: string[];
  /** Numbers are rounded for display, and null until they are known. */
  rows: (string | number | null)[][];
}

export interface HeatChart {
  kind: "heat";
  title: string;
  xLabel: string;
  yLabel: string;
  xs: number[];
  ys: number[];
  /** As `[y][x]`, from 0 to 1, and null until run. */
  values: (number | null)[][];
}

export interface LineChart {
  kind: "lines";
  title: string;
  xLabel: string;
  yLabel: string;
  logX: boolean;
  logY: boolean;
  xs: number[];
  series: { name: string; values: (number | null)[]; points: MeasuredPoint[] }[];
}

export type Chart = HeatChart | LineChart;
