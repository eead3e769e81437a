import { html, type TemplateResult } from "lit";
import { frameFace, type FaceFrame, type Picture } from "../../../api/core.js";
import { PHOTO_SIDE } from "../../../worker/protocol.js";
import {
  amend,
  doubtAbout,
  framingOf,
  referenceFor,
  withClicks,
} from "../../core/pictures/draft.js";
import type { Draft, Entry, Framing } from "../../core/pictures/draft.js";
import type { Pace } from "../../core/slice.js";
import { reasonOf } from "../../core/words.js";
import { button, mainButton } from "../../widgets/controls.js";
import { photo, shapeOf } from "../../widgets/picture.js";
import { EyeMarks } from "./eye-marks.js";
import type { Flow, Screen } from "./screen.js";

interface EyeTask {
  /** The words on the button that accepts the framing. */
  onward: string;
  /** Which photo this is, of how many. */
  place?: string;
  /** The gallery that it is to be framed like. */
  draft: Draft;
  /** Told of every click, so that closing the dialog loses none. */
  keep?(entry: Entry): void;
  finish(entry: Entry): void;
  back(): void;
}

/** Shows where the eyes of one photo are taken to be, for the user to place or correct. */
export class EyeScreen implements Screen {
  readonly title = "Set the eyes";
  private marks!: EyeMarks;
  private loaded?: { photo: Picture; framing: FaceFrame };
  private framing!: Framing;
  private example?: Picture;
  private preview?: Picture;
  private problem?: string;
  private refining?: Promise<void>;

  constructor(
    private readonly flow: Flow,
    private entry: Entry,
    private task: EyeTask,
  ) {
    this.turnTo(entry, task);
  }

  /** Staying on one screen keeps its worker, and the focus on its button. */
  turnTo(entry: Entry, task: EyeTask): void {
    [this.entry, this.task] = [entry, task];
    this.loaded = this.problem = this.refining = undefined;
    this.framing = framingOf(task.draft);
    this.preview = this.framed;
    this.marks = new EyeMarks(entry.clicks, (pace) => this.follow(pace));
    this.flow.attempt(this.load());
    this.flow.update();
  }

  body(): TemplateResult {
    const { entry, task, loaded, example } = this;
    return html`<p class="caption"><b>${task.place}</b> <span class="note">${entry.path}</span></p>
      <div class="side-by-side eye-step" aria-busy=${!loaded}>
        ${this.marks.render(loaded?.photo ?? entry.plain)}
        <div class="stack">
          <p role="status" class=${this.problem ? "warning" : ""}><b>${this.prompt()}</b></p>
          <div class="previews" .style=${shapeOf(example)}>
            <figure>
              ${photo(this.preview, "Preview")}
              <figcaption>Yours</figcaption>
            </figure>
            <figure>
              ${photo(example, "Example")}
              <figcaption>The gallery’s</figcaption>
            </figure>
          </div>
          ${this.marks.controls(() => this.flow.update())}
          <p class="note" id="eye-keys">
            Drag a mark to adjust it, or reach it with Tab and use the arrow keys. Shift takes
            larger steps.
          </p>
        </div>
      </div>`;
  }

  footer(): TemplateResult {
    const { task } = this;
    // The next photo comes under the same buttons, where a double click would accept it unseen.
    const firstClickOnly = (event: MouseEvent): void =>
      void (event.detail > 1 && event.stopPropagation());
    return html`<div class="contents" @click=${{ handleEvent: firstClickOnly, capture: true }}>
      ${button("Back", () => task.back())}
      ${button("Use it as it is", () => task.finish({ ...this.entry, byEyes: false, lacksFace: false }))}
      ${mainButton(task.onward, () => this.flow.attempt(this.accept()), !!this.preview)}
    </div>`;
  }

  private get framed(): Picture | undefined {
    return this.entry.frames.get(this.framing);
  }

  private prompt(): string {
    if (this.problem) return this.problem;
    if (doubtAbout(this.entry, this.framing) === "check") return "Are the marks on the eyes?";
    if (this.framed) return "Framed, and fine-tuned against the gallery.";
    const prompts = ["Click the middle of one eye.", "Now the other eye.", "Fine-tuning…"];
    return prompts[this.marks.clicks.length] ?? "";
  }

  private async load(): Promise<void> {
    const { worker } = this.flow;
    const { marks } = this;
    const reference = referenceFor(this.task.draft, this.flow.pictures.builtIn, this.entry);
    this.example = reference[0]?.image;
    const [photo, framing] = await Promise.all([
      worker.photo(this.entry, PHOTO_SIDE),
      worker.frameLike(reference),
    ]);
    if (marks !== this.marks) return;
    this.loaded = { photo, framing };
    if (!this.framed) this.frame("resting");
  }

  private follow(pace: Pace): void {
    this.entry = withClicks(this.entry, this.marks.clicks);
    this.task.keep?.(this.entry);
    this.frame(pace);
  }

  private frame(pace: Pace): void {
    const { eyes } = this.marks;
    this.preview = this.problem = this.refining = undefined;
    this.flow.update();
    if (!eyes || !this.loaded) return;
    const { photo, framing } = this.loaded;
    try {
      this.preview = frameFace(photo, eyes, framing);
    } catch (error) {
      this.problem = reasonOf(error);
      return;
    }
    if (pace === "moving") return;
    const { entry } = this;
    this.refining = this.flow.worker.ask("align", { photo, eyes }).then((framed) => {
      if (entry !== this.entry) return;
      this.preview = framed;
      entry.frames.set(this.framing, framed);
    });
    this.flow.attempt(this.refining);
  }

  private async accept(): Promise<void> {
    const { task } = this;
    await this.refining;
    if (task === this.task && this.framed)
      task.finish({ ...this.entry, byEyes: true, isCropped: false, score: undefined });
  }
}

/** Goes through some of the draft's photos, and then back to the draft. */
export function clickEyes(flow: Flow, photos: Entry[]): void {
  const { pictures } = flow;
  const keep = (entry: Entry): void => {
    pictures.draft = amend(pictures.draft, new Set([entry.id]), entry);
  };
  let screen: EyeScreen | undefined;
  const visit = (index: number): void => {
    const entry = pictures.draft.entries.find(({ id }) => id === photos[index]?.id);
    if (!entry) return flow.home();
    const task: EyeTask = {
      onward: index + 1 < photos.length ? "Next photo" : "Done",
      place: `Photo ${index + 1} of ${photos.length}`,
      draft: pictures.draft,
      keep,
      finish: (finished) => {
        keep(finished);
        visit(index + 1);
      },
      back: () => visit(index - 1),
    };
    if (screen) screen.turnTo(entry, task);
    else flow.show(() => (screen = new EyeScreen(flow, entry, task)));
  };
  // One step of Undo takes back the whole round.
  pictures.edit(pictures.draft);
  visit(0);
}
