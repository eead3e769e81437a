import type {
  Chart,
  Classification,
  ClassifyOptions,
  Clustered,
  ExperimentOptions,
  ExperimentTable,
  Explanation,
  Eyes,
  FaceFrame,
  Follower,
  GalleryFile,
  LabelBy,
  LabelledPicture,
  Layouts,
  LineChart,
  MeasureOptions,
  MethodOptions,
  Norms,
  Picture,
  PictureInput,
  Pieces,
  Progress,
  Recovered,
  SkippedFile,
  Status,
} from "../api/core.js";
import type { Exercise, SolvedExercise } from "./exercise.js";
import type { Cause } from "./leftover.js";
import type { SolvedProblem } from "./npz.js";
import type { Grid } from "./sheet.js";
import type { Treatment } from "./treatment.js";

/** A solver's answer so far, which is final unless its status is "running". */
export type Answer = Classification<Status | "running">;

export const FACES_NAMES = ["studio", "snapshots"] as const;
export type FacesName = (typeof FACES_NAMES)[number];

export interface BuiltInFiles {
  snapshots: GalleryFile[];
  studio: Uint8Array;
}

/** Without `faces` a request is on Snapshots, or on the pictures that its owner put in their place. */
export interface OnFaces {
  faces?: FacesName;
}

export interface Problem extends OnFaces {
  probe: Picture;
  options: ClassifyOptions;
}

/** How far a long job has come. Its last reply has `done` equal to `total`. */
export interface Count {
  done: number;
  total: number;
}

/** One method's split so far, in the shape of the picture, and its relative error if there is a truth. */
export type Separation = Recovered<Status | "running"> & { error?: number; leftover?: Cause };

export interface Separations extends Count {
  /** Of the damaged matrix, if it is small and has no gaps. */
  before: Partial<Pick<Separation, "error" | "singularValues">>;
  originalValues?: Float32Array;
  /** In the order of the request's methods. */
  separations: Separation[];
}

/** A clustering so far, with the faces as it sees them. */
export type Grouping = Omit<Clustered<Status | "running">, "cleaned"> & { faces: Picture[] };

export type Measurement = OnFaces & { probes: LabelledPicture[]; options: MeasureOptions };

/** With its gallery, as covering every probe takes seconds and so has a worker of its own. */
export type TestSetOf = Measurement & { atoms: LabelledPicture[] };

/** Accuracy on some probes, or a recovery experiment by name. */
export type ExperimentRequest = Measurement | { name: string; options: ExperimentOptions };

/** An experiment so far. */
export interface ExperimentReport extends Count {
  table: ExperimentTable;
  charts: Chart[];
  csv: string;
  times: (number | null)[];
}

/** Files of predictions as curves, and as the rows that they add to the measurement's CSV. */
export interface Scored {
  series: LineChart["series"];
  csv: string;
  refused: SkippedFile[];
}

/** One picture of a file, at its default working size. */
export interface Found {
  /** Its place in the file. */
  index: number;
  path: string;
  image: Picture;
  sourceWidth: number;
  sourceHeight: number;
  fingerprint: string;
  /** What a zip that the lab saved says of it. */
  saved?: { label: string; probe: boolean };
  /** What a file of arrays calls it. */
  label?: string;
}

/** One way to read the paths, with a label and a role for each picture. */
export interface Labelling {
  /** Missing if no single part of the paths gives these labels. */
  labelBy?: LabelBy;
  labels: string[];
  heldOut: boolean[];
}

/** The longest side at which a photo is searched and framed: enough for a face in a class photo. */
export const PHOTO_SIDE = 1600;

/** A face in a picture. It has no score if its place is taken from pictures like it. */
export interface Sighting {
  eyes: Eyes;
  score?: number;
}

export interface PictureChannels {
  /** Each reply has what was read since the last. Nothing is, while no layout is chosen. */
  readFile: {
    request: GalleryFile;
    reply: Count & { found: Found[]; skipped: SkippedFile[]; layouts?: Layouts };
  };
  readMatrix: { request: GalleryFile; reply: Picture };
  csv: { request: Picture; reply: Blob };
  readPhoto: { request: GalleryFile & { index: number; longestSide: number }; reply: Picture };
  /** The likeliest labelling comes first. */
  understand: { request: { paths: string[]; given: (string | undefined)[] }; reply: Labelling[] };
  /** One reply for each of the file's pictures that is asked for, in turn. */
  findFaces: { request: GalleryFile & { indices: number[] }; reply: Count & { faces: Sighting[] } };
  alignInFile: {
    request: GalleryFile & { faces: { index: number; eyes: Eyes }[] };
    reply: Count & { framed: Picture };
  };
  framing: { request: null; reply: FaceFrame };
  /** With a `frame`, the photo is only cut to it, and not refined against the gallery. */
  align: { request: { photo: Picture; eyes: Eyes; frame?: FaceFrame }; reply: Picture };
  testSet: {
    request: TestSetOf & { answers: boolean; credit?: string };
    reply: { name: string; bytes: Uint8Array<ArrayBuffer> };
  };
  score: { request: TestSetOf & { files: GalleryFile[] }; reply: Scored };
  npz: { request: SolvedProblem; reply: Uint8Array<ArrayBuffer> };
  zip: {
    request: { gallery: LabelledPicture[]; probes: LabelledPicture[] };
    reply: Uint8Array<ArrayBuffer>;
  };
}

/** The lesson's answers for one face, and the last method's error, shuffled as was asked. */
export interface SolvedExample {
  answers: Answer[];
  error?: { picture: Picture; singularValues: Float32Array; before: Norms; after: Norms };
}

/** What each channel is asked and what it replies. A request may get several replies. */
export interface Channels extends PictureChannels {
  /** A draft starts warm and replies within a frame, converged or not. */
  main: { request: Problem & { draft: boolean }; reply: Answer };
  /** The evidence after `step` steps, or at the end. Equal `problemId`s mean equal problems. */
  inspect: {
    request: Problem & { problemId: number; step: number | null };
    reply: { answer: Answer; explanation: Explanation };
  };
  trace: { request: Problem; reply: Progress[] };
  compare: {
    request: OnFaces & { probe: Picture; methods: string[] };
    reply: Count & { method: string; answer: Answer };
  };
  /** With the edge of the cover that was found, as an SVG path. */
  restore: {
    request: OnFaces & { probe: Picture; label: string };
    reply: { restored: Picture; outline: string };
  };
  follow: { request: PictureInput; reply: { face: ReturnType<Follower["next"]> } };
  hasFace: { request: PictureInput[]; reply: { hasFace: boolean } };
  exercise: { request: Exercise; reply: SolvedExercise };
  cut: { request: { picture: Picture; rank: number }; reply: Picture };
  /** With a `grid`, the pictures are sheets whose tiles are the matrix's columns. */
  recover: {
    request: {
      damaged: Picture;
      methods: MethodOptions[];
      /** Where this is not 0, the solver is told that the entry is missing. */
      cover?: Float32Array;
      grid?: Grid;
      /** The truth, which only scores the answers, and whether it was cut to a low rank. */
      original?: Picture;
      isCut?: boolean;
    };
    reply: Separations;
  };
  /** Groups a sheet's tiles as they are, and after cleaning. */
  cluster: {
    request: { damaged: Picture; grid: Grid; labels: string[]; clean: MethodOptions };
    reply: Count & { groupings: Grouping[] };
  };
  example: {
    request: OnFaces & {
      probe: LabelledPicture;
      treatment: Treatment;
      shuffling?: [Pieces, seed: number];
    };
    reply: SolvedExample;
  };
  experiment: { request: ExperimentRequest; reply: ExperimentReport };
  /** The lesson's experiment, which must not replace Measure's. */
  rate: Channels["experiment"];
}

export type Channel = keyof Channels;
export type RequestOf<C extends Channel> = Channels[C]["request"];
export type ReplyOf<C extends Channel> = Channels[C]["reply"];

/**
 * Yields a reply to send it, a number for the share of the gallery that is ready, or nothing to let
 * more urgent work in. It may never be resumed.
 */
export type Job<C extends Channel = Channel> = Generator<
  ReplyOf<C> | number | undefined,
  void,
  void
>;

export const MEASURING = 5;

const PRIORITY: Partial<Record<Channel, number>> = {
  restore: 1,
  inspect: 1,
  trace: 2,
  compare: 3,
  recover: 4,
  cluster: 4,
  experiment: MEASURING,
  rate: MEASURING,
};

/** Lower goes first. The user waits on any channel that is not listed. */
export function priority(channel: Channel): number {
  return PRIORITY[channel] ?? 0;
}

/** Replaces any earlier request from the same owner on the same channel. */
export interface RequestMessage<C extends Channel = Channel> {
  type: "request";
  owner: number;
  channel: C;
  ticket: number;
  request: RequestOf<C>;
  isBackground?: boolean;
}

/** Drops its owner's requests. With no `atoms`, the gallery is the built-in one. */
export interface GalleryMessage {
  type: "gallery";
  owner: number;
  atoms?: LabelledPicture[];
  /** The gallery whose place they take, which is Snapshots unless it is given. */
  faces?: FacesName;
}

export type Command =
  | RequestMessage
  | GalleryMessage
  | { type: "cancel"; owner: number; channel: Channel }
  | { type: "background"; owner: number; channel: Channel; isBackground: boolean }
  | { type: "pause"; owner: number; paused: boolean }
  | { type: "release"; owner: number };

/** A worker's first message. */
export interface StartMessage {
  type: "start";
  wasm: Uint8Array<ArrayBuffer>;
  files: BuiltInFiles;
  /** Whether to make the Studio's gallery at once, while the page makes its own copy. */
  eager: boolean;
}

export type Report =
  | { type: "ready" }
  /** Sent on launch and during long jobs, so that silence means death. */
  | { type: "busy" }
  | { type: "preparing"; ticket: number; share: number }
  | { type: "reply"; ticket: number; reply: ReplyOf<Channel> }
  | { type: "done"; ticket: number }
  | { type: "failed"; ticket: number; reason: string };
