// What calls take. These are wider than any Rust type, and checks.ts narrows them.
import type { Affinity, Mark, Picture, PixelOrder } from "#wasm";

/** A picture, whose values are rounded to single precision, or a canvas's `ImageData`. */
export interface PictureInput {
  width: number;
  height: number;
  data:
    | Uint8Array
    | Uint8ClampedArray
    | Uint16Array
    | Uint32Array
    | Int8Array
    | Int16Array
    | Int32Array
    | Float32Array
    | Float64Array;
}

/** A number stands for its string, which is how results give it. */
export type Label = string | number;

export interface LabelledInput {
  label: Label;
  image: PictureInput;
}

/** What is known of the pictures in a `.mat` or `.npz`. */
export interface Layout {
  /** Of a picture that is stored as a row. Either side settles the other. */
  width?: number;
  height?: number;
  /** By default the format's own: "columns" in a `.mat`, and "rows" in an `.npz`. */
  order?: PixelOrder;
}

/** A picture file or a zip, labelled as `labelsOf` says, or a `.mat` or `.npz` with its labels. */
export interface GalleryFile {
  path: string;
  bytes: Uint8Array;
  layout?: Layout;
}

/** What names the person: the file, or the folder so many levels up, where 1 holds the file. */
export type LabelBy = "file" | number;

export interface LabelOptions {
  /** By default it follows from the structure of the paths. A saved zip keeps its own labels. */
  labelBy?: LabelBy;
}

/** A method and any of its parameters. `methods()` lists them with ranges and defaults. */
export interface MethodOptions {
  method?: string;
  /** The name of one of the method's presets. Other options override its values. */
  preset?: string;
  lambda?: number;
  tolerance?: number;
  [parameter: string]: number | string | boolean | undefined;
}

export interface ClassifyOptions extends MethodOptions {
  /** How many scores to return; 3 by default. */
  top?: number;
  /** False skips the check behind `confident`, which is then false. */
  verify?: boolean;
}

export interface ClusterOptions {
  /** How many groups to part the columns into. */
  clusters: number;
  /** A recovery method whose low-rank part is clustered in the matrix's place. */
  clean?: MethodOptions;
  /** `lrr`'s price of a damaged column. */
  lambda?: number;
  /** Liu et al.'s sharpened affinity, which is the default, or |Z| + |Z|ᵀ. */
  affinity?: Affinity;
  /** One for each column, used only to score the answer. */
  labels?: readonly Label[];
  /** Picks the starts of k-means; 0 by default. */
  seed?: number;
}

/** The caller's classifier. Its `name` is its series'. Null counts as a wrong label. */
export type OwnMethod = (probe: Picture) => Label | null;

/** Returns the probe with `share` of it covered. `seed` differs for each probe and share. */
export type OwnOccluder = (probe: Picture, share: number, seed: number) => PictureInput;

export interface MeasureOptions {
  /** One series each. All see the same covered probes. */
  methods: readonly (string | ClassifyOptions | OwnMethod)[];
  /** The name of one of `occluders()`, a picture to paste, or a function. */
  occluder?: string | PictureInput | OwnOccluder;
  /** The same marks on every probe, in place of an occluder. `shares` is then `[0]` by default. */
  marks?: readonly Mark[];
  /** What the occluder `photo` and photo marks show, in place of `coverPhoto()`. */
  photo?: PictureInput;
  /** Pixels to the right, before the cover goes on. */
  shift?: number;
  /** Tries each probe against `gallery.others(label)`, where "can't tell" is the right answer. */
  strangers?: boolean;
  /** The shares to cover, from 0 to 1; by default 0 to 0.9 in steps of 0.1. */
  shares?: readonly number[];
  /** Picks the marks and the order of the probes; 0 by default. */
  seed?: number;
}

export interface ExperimentOptions {
  /** Names of recovery methods, in place of the experiment's own. `alpha` keeps its own. */
  methods?: readonly string[];
  /** Picks the matrices, text and faces; 0 by default. */
  seed?: number;
  /** Only `clustering` needs them, as from `gallery.pictures()`. */
  faces?: readonly LabelledInput[];
}
