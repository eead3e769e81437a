import { html, type ReactiveController, type TemplateResult } from "lit";
import type { LabelledPicture } from "../../../api/core.js";
import { facesNamed } from "../../core/catalogue.js";
import type { Source } from "../../core/pictures/draft.js";
import { FileWorker } from "../../core/pictures/file-worker.js";
import type { PictureStore } from "../../core/pictures/store.js";
import type { DialogContext } from "../../core/view.js";
import { reasonOf } from "../../core/words.js";
import { Dialog, type DialogContents } from "../../widgets/dialog.js";
import { icon } from "../../widgets/icons.js";
import { CameraScreen } from "./camera.js";
import { Drops } from "./drops.js";
import { ReadingScreen } from "./reading.js";
import { ReviewScreen } from "./review.js";
import type { Flow, Screen } from "./screen.js";
import { startScreen } from "./start.js";

/** "Your pictures", a screen at a time. Closing it ends that screen's work, and keeps the draft. */
export class PicturesDialog implements Flow, ReactiveController {
  worker = new FileWorker();
  readonly pictures: PictureStore;
  private readonly dialog: Dialog;
  private readonly drops: Drops;
  private screen?: Screen;
  private problem?: unknown;

  constructor(private readonly context: DialogContext) {
    this.pictures = context.pictures;
    this.dialog = new Dialog(context.host, "pictures", () => this.leave());
    this.drops = new Drops(context, (sources) => this.read(sources));
    context.host.addController(this);
  }

  get atoms(): LabelledPicture[] {
    return facesNamed(this.context.lab.catalogue, this.pictures.own.faces).atoms;
  }

  button(): TemplateResult {
    return this.dialog.opener("camera", "Your pictures", () => this.home(), "pictures");
  }

  render(): unknown {
    const { screen, problem, drops } = this;
    if (!screen) return drops.render();
    const footer = screen.footer?.();
    const contents = (): DialogContents => ({
      title: screen.title,
      note: html`${icon("lock")}Nothing leaves this machine.`,
      body: [
        problem && html`<div class="problem" role="alert">${problem}</div>`,
        screen.body(),
        drops.render(),
      ],
      foot: footer && html`<div class="foot row">${footer}</div>`,
    });
    return this.dialog.render(contents, screen);
  }

  update(): void {
    this.context.host.requestUpdate();
  }

  show(create: () => Screen): void {
    this.leave();
    this.screen = create();
    this.dialog.open();
  }

  home(problem?: unknown): void {
    this.show(() =>
      this.pictures.draft.entries.length ? new ReviewScreen(this) : startScreen(this),
    );
    this.problem = problem;
  }

  attempt(work: Promise<unknown>): void {
    const { worker } = this;
    this.problem = undefined;
    void work
      .catch((error: unknown) => {
        if (worker === this.worker) this.problem = reasonOf(error);
      })
      .then(() => this.update());
  }

  read(sources: Source[] | Promise<Source[]>): void {
    this.show(() => new ReadingScreen(this, sources));
  }

  openCamera(): void {
    this.show(() => new CameraScreen(this));
  }

  close(): void {
    this.dialog.close();
  }

  /** Listening only while there is something to lose leaves the back button's cache alone. */
  hostUpdated(): void {
    if (this.pictures.unsaved) addEventListener("beforeunload", this.warn);
    else this.hostDisconnected();
  }

  hostDisconnected(): void {
    removeEventListener("beforeunload", this.warn);
  }

  private leave(): void {
    this.screen?.dispose?.();
    this.worker.close();
    this.worker = new FileWorker();
    this.screen = this.problem = undefined;
  }

  private readonly warn = (event: Event): void => {
    if (this.pictures.unsaved) event.preventDefault();
  };
}
