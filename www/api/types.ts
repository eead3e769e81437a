// The public types. Those from "#wasm" are generated from Rust's.
import type { Parameter } from "#wasm";

export type {
  Aligned,
  Chart,
  Check,
  Classification,
  Clustered,
  ExperimentTable,
  Explanation,
  Eyes,
  FoundFace,
  HeatChart,
  LabelledPicture,
  Lamp,
  LineChart,
  Mark,
  MeasuredPoint,
  Method,
  Norms,
  Occluder,
  Painting,
  Parameter,
  Picture,
  Pieces,
  PixelMap,
  Point,
  Preset,
  Progress,
  Recovered,
  RecoveryExperiment,
  ReducedPicture,
  Restoration,
  SamplePicture,
  Saved as SavedPicture,
  Score,
  Skipped as SkippedFile,
  Status,
  StepStatus,
  StudioProbe,
  WorkingSize,
} from "#wasm";
export type * from "./inputs.js";

export type NumberParameter = Extract<Parameter, { kind: "number" }>;
export type ChoiceParameter = Extract<Parameter, { kind: "choice" }>;
