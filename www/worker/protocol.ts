import type {
  Classification,
  ClassifyOptions,
  Explanation,
  GalleryFile,
  LabelledPicture,
  MeasuredPoint,
  MeasureOptions,
  Picture,
  Progress,
  Status,
} from "../api/core.js";

/** A solver's answer so far, which is final unless its status is "running". */
export type Answer = Classification<Status | "running">;

export interface Problem {
  probe: Picture;
  options: ClassifyOptions;
}

/** A measurement so far. */
export interface Tally {
  done: number;
  total: number;
  points: MeasuredPoint[];
  csv: string;
}

/** What each channel is asked and what it replies. A request may get several replies. */
export interface Channels {
  /** A draft starts warm and replies within a frame, converged or not. */
  main: { request: Problem & { draft: boolean }; reply: Answer };
  /** The evidence after `step` steps, or at the end. Equal `problemId`s mean equal problems. */
  inspect: {
    request: Problem & { problemId: number; step: number | null };
    reply: { answer: Answer; explanation: Explanation };
  };
  trace: { request: Problem; reply: Progress[] };
  compare: {
    request: { probe: Picture; methods: string[] };
    reply: { method: string; answer: Answer };
  };
  measure: { request: { probes: LabelledPicture[]; options: MeasureOptions }; reply: Tally };
}

export type Channel = keyof Channels;
export type RequestOf<C extends Channel> = Channels[C]["request"];
export type ReplyOf<C extends Channel> = Channels[C]["reply"];

/** Lower goes first. */
export const PRIORITY: Record<Channel, number> = {
  main: 0,
  inspect: 1,
  trace: 2,
  compare: 3,
  measure: 4,
};

/** Replaces any earlier request from the same owner on the same channel. */
export interface RequestMessage<C extends Channel = Channel> {
  type: "request";
  owner: number;
  channel: C;
  ticket: number;
  request: RequestOf<C>;
}

export type Command =
  | RequestMessage
  | { type: "cancel"; owner: number; channel: Channel }
  | { type: "release"; owner: number };

/** A worker's first message. */
export interface StartMessage {
  type: "start";
  wasm: Uint8Array<ArrayBuffer>;
  gallery: GalleryFile[];
}

export type Report =
  | { type: "ready" }
  /** Sent on launch and during long jobs, so that silence means death. */
  | { type: "busy" }
  | { type: "reply"; ticket: number; reply: ReplyOf<Channel> }
  | { type: "done"; ticket: number }
  | { type: "failed"; ticket: number; reason: string };
