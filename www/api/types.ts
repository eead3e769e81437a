// The public types. Those from "#wasm" are generated from Rust's.
import type { Parameter } from "#wasm";

export type {
  Aligned,
  Check,
  Classification,
  Clustered,
  Explanation,
  Eyes,
  LabelledPicture,
  Mark,
  Method,
  Norms,
  Painting,
  Parameter,
  Picture,
  Pieces,
  PixelMap,
  Point,
  Preset,
  Progress,
  Recovered,
  ReducedPicture,
  SamplePicture,
  Saved as SavedPicture,
  Score,
  Skipped as SkippedFile,
  Status,
  StepStatus,
  WorkingSize,
} from "#wasm";
export type * from "./inputs.js";
export type * from "./types/experiments.js";
export type * from "./types/measuring.js";

export type NumberParameter = Extract<Parameter, { kind: "number" }>;
export type ChoiceParameter = Extract<Parameter, { kind: "choice" }>;
