import type { Darkroom } from "./darkroom.js";
import type { Desk } from "./desk.js";
import type { Source } from "./draft.js";

/** One step in the dialog. */
export interface Screen {
  readonly title: string;
  body(): unknown;
  footer?(): unknown;
  dispose?(): void;
}

/** The dialog, as its screens see it. */
export interface Flow {
  readonly desk: Desk;
  /** The present screen's worker. Leaving the screen ends its work. */
  readonly room: Darkroom;
  update(): void;
  /** `create` is called after the present screen has been left. */
  show(create: () => Screen): void;
  /** Shows the draft, or the ways to start one, under a `problem` if there is one. */
  home(problem?: unknown): void;
  /** Shows a problem, or why `work` failed, without leaving the screen. */
  attempt(work: Promise<unknown>): void;
  read(sources: Source[] | Promise<Source[]>): void;
  openCamera(): void;
  close(): void;
}
