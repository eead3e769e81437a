/** Grey, row by row. Photographs run from 0 to 255. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array | Float32Array;
}

export interface LabelledPicture {
  label: string;
  image: Picture;
}

/** A picture file or a zip. Its pictures are labelled by folder or by name: see `labelsOf`. */
export interface GalleryFile {
  path: string;
  bytes: Uint8Array;
}

/** The size at which a gallery compares pictures. A side left out follows the pictures' shape. */
export interface WorkingSize {
  width?: number;
  height?: number;
}

export interface SkippedFile {
  path: string;
  reason: string;
}

/** A method and any of its parameters. `methods()` lists them with ranges and defaults. */
export interface MethodOptions {
  method?: string;
  /** The name of one of the method's presets. Other options override its values. */
  preset?: string;
  lambda?: number;
  tolerance?: number;
  [parameter: string]: number | string | undefined;
}

export interface ClassifyOptions extends MethodOptions {
  /** How many scores to return; 3 by default. */
  top?: number;
}

export type Status = "converged" | "iteration-limit" | "diverged";

export interface Score {
  label: string;
  score: number;
}

/** A figure from 0 to 1 for each pixel, at the working size. */
export interface PixelMap {
  /** How far the fit trusted it, 1 if it was judged covered, or its votes for the winner. */
  kind: "weights" | "occlusion" | "votes";
  picture: Picture;
}

export interface Classification<State = Status> {
  /** The best class, even when not confident. */
  label: string;
  /** False shows as "can't tell". */
  confident: boolean;
  /** Best first. */
  scores: Score[];
  /** In the gallery's order, for unit-norm atoms and probe. */
  coefficients: Float32Array;
  /** At the working size, in grey levels. It and `residual` sum to the probe. */
  reconstruction: Picture;
  residual: Picture;
  /** What the method made of each pixel, if it judges them. */
  pixelMap?: PixelMap;
  status: State;
  iterations: number;
  objective?: number;
  /** The objective is certainly no further than this above the optimum. */
  gap?: number;
}

/** A matrix split into a low-rank part and sparse errors. Dense noise is left in neither. */
export interface Recovered<State = Status> {
  lowRank: Picture;
  sparse: Picture;
  rank: number;
  /** Those of `lowRank` that are not zero, largest first. */
  singularValues: Float32Array;
  status: State;
  iterations: number;
}

/** Where a solver stands after a step. */
export interface Progress {
  iteration: number;
  objective?: number;
  primalResidual?: number;
  dualResidual?: number;
  gap?: number;
}

/** The evidence behind a verdict. */
export interface Explanation {
  /** The best classes, best first, each with the residual that the decision rule measured. */
  classes: (Score & { reconstruction: Picture; residual: Picture })[];
  /** Of the whole residual, for a unit-norm probe, largest first. */
  singularValues: Float32Array;
}

interface ParameterBase {
  /** Its key in `ClassifyOptions`. */
  name: string;
  /** A short caption, such as "λ". */
  symbol: string;
  description: string;
  /** Whether it changes the question asked, or only the way to the answer. */
  group: "model" | "solver";
  /** It applies only while that choice has that value. */
  when?: { name: string; value: string };
}

export interface NumberParameter extends ParameterBase {
  kind: "number";
  min: number;
  max: number;
  /** Absent where the solver derives it from the gallery. */
  default?: number;
  /** For such a parameter, a sensible value to try first. */
  start?: number;
  scale: "linear" | "log" | "integer";
}

export interface ChoiceParameter extends ParameterBase {
  kind: "choice";
  choices: { value: string; label: string; formula?: string }[];
  default: string;
}

export type Parameter = NumberParameter | ChoiceParameter;

export interface Preset {
  name: string;
  title: string;
  description: string;
  options: Record<string, number | string>;
}

/** A row of the method table. In formulas, `_{…}` is a subscript and `^{…}` a superscript. */
export interface Method {
  name: string;
  /** The usual abbreviation, such as "MSR". */
  short: string;
  title: string;
  summary: string;
  formula: string;
  citation: string;
  /** What a reader must know to compare it fairly with the others. */
  caveat?: string;
  /** Menus show featured methods and fold the others away. */
  featured: boolean;
  /** Whether the best score is the lowest, as a residual's norm is. */
  lowestWins: boolean;
  parameters: Parameter[];
  presets: Preset[];
}

/** Shares of the picture's width and height, from its top left corner. May lie outside 0 to 1. */
export type Point = [x: number, y: number];

/**
 * Something put over a picture. A `size` is a share of the picture's width, a `shade` is a grey
 * level, and `from` and `to` are a rectangle's opposite corners unless said otherwise.
 */
export type Mark =
  | { kind: "stroke"; points: Point[]; size: number; shade: number }
  /** Takes earlier marks off along its path. */
  | { kind: "erase"; points: Point[]; size: number }
  | { kind: "block"; from: Point; to: Point; shade: number }
  /** A straight band through both points, from edge to edge; level if they coincide. */
  | { kind: "bar"; from: Point; to: Point; size: number; shade: number }
  /** `at` is the bridge of the nose. */
  | { kind: "sunglasses"; at: Point }
  /** Covers everything below `at`. */
  | { kind: "scarf"; at: Point }
  | { kind: "texture"; from: Point; to: Point; seed: number }
  /** The photo that `paint` is given, cropped to fill the rectangle. */
  | { kind: "photo"; from: Point; to: Point }
  /** Gives a `share` of the rectangle's pixels random greys. */
  | { kind: "noise"; from: Point; to: Point; share: number; seed: number }
  /** Takes a `strength` (0 to 1) of the light at `from` and behind it, fading to none at `to`. */
  | { kind: "shadow"; from: Point; to: Point; strength: number }
  /** Wraps at the right edge. `at` is its top left; with no `shade`, each pixel is a random grey. */
  | { kind: "text"; text: string; at: Point; size: number; shade?: number; seed: number };

export interface SamplePicture {
  title: string;
  image: Picture;
}

export interface Painting {
  picture: Picture;
  /** The share of pixels under marks, from 0 to 1. */
  covered: number;
}

/** A way to cover probes with random marks. */
export interface Occluder {
  name: string;
  title: string;
}

export interface MeasureOptions {
  /** One series each. All see the same covered probes. */
  methods: readonly (string | ClassifyOptions)[];
  /** The name of one of `occluders()`. */
  occluder: string;
  /** The shares to cover, from 0 to 1; by default 0 to 0.9 in steps of 0.1. */
  shares?: readonly number[];
  /** Picks the marks and the order of the probes; 0 by default. */
  seed?: number;
}

/** How one method has done at one share. */
export interface MeasuredPoint {
  /** An index into the option `methods`. */
  series: number;
  method: string;
  share: number;
  right: number;
  trials: number;
  /** Wilson's 95% interval for the accuracy; 0 to 1 before any trial. */
  low: number;
  high: number;
  /** The first few. `paint(probes.pictures()[probe].image, marks)` gives the pixels tried. */
  failures: { probe: number; marks: Mark[] }[];
}

export interface ClusterOptions {
  /** How many groups to part the columns into. */
  clusters: number;
  /** A recovery method whose low-rank part is clustered in the matrix's place. */
  clean?: MethodOptions;
  /** `lrr`'s price of a damaged column. */
  lambda?: number;
  /** Liu et al.'s sharpened affinity, which is the default, or |Z| + |Z|ᵀ. */
  affinity?: "sharp" | "plain";
  /** One for each column, used only to score the answer. */
  labels?: readonly string[];
  /** Picks the starts of k-means; 0 by default. */
  seed?: number;
}

/** A matrix's columns in groups. Until the cleaning ends, all are in group 0. */
export interface Clustered<State = Status> {
  /** Each column's group, numbered from 0 in the order of first appearance. */
  assignments: number[];
  /** How strongly each pair of columns is tied, from 0 to 1. */
  affinity: Picture;
  /** The matrix that was clustered. */
  cleaned: Picture;
  /** Given `labels`: the share of columns that are right, under the best matching of groups. */
  accuracy?: number;
  status: State;
  iterations: number;
}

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
  faces?: readonly LabelledPicture[];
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
  series: { name: string; values: (number | null)[] }[];
}

export type Chart = HeatChart | LineChart;
