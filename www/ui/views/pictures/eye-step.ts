import { html, type TemplateResult } from "lit";
import { frameFace } from "../../../api/core.js";
import type { FaceFrame, LabelledPicture, Picture } from "../../../api/core.js";
import { amend, referenceFor, type Entry } from "../../core/pictures/draft.js";
import type { Pace } from "../../core/slice.js";
import { reasonOf } from "../../core/words.js";
import { button, mainButton } from "../../widgets/controls.js";
import { photo, shapeOf } from "../../widgets/picture.js";
import { EyeMarks } from "./eye-marks.js";
import type { Flow, Screen } from "./screen.js";

/** Enough for one face in a class photo. */
export const PHOTO_SIDE = 1280;

interface EyeTask {
  /** The words on the button that accepts the framing. */
  onward: string;
  /** Which photo this is, of how many. */
  place?: string;
  reference: LabelledPicture[];
  /** Told of every click, so that closing the dialog loses none. */
  keep?(entry: Entry): void;
  finish(entry: Entry): void;
  back(entry: Entry): void;
}

/** Frames one photo like the gallery, from two clicks. */
export class EyeScreen implements Screen {
  readonly title = "Click the eyes";
  private marks!: EyeMarks;
  private loaded?: { photo: Picture; framing: FaceFrame };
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
    this.preview = entry.framed;
    this.marks = new EyeMarks(entry.clicks, (pace) => this.follow(pace));
    this.flow.attempt(this.load());
    this.flow.update();
  }

  body(): TemplateResult {
    const { entry, task, loaded } = this;
    const example = task.reference[0]?.image;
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
      ${button("Back", () => task.back(this.entry))}
      ${button("Use it as it is", () => task.finish({ ...this.entry, byEyes: false }))}
      ${mainButton(task.onward, () => this.flow.attempt(this.accept()), !!this.preview)}
    </div>`;
  }

  private prompt(): string {
    if (this.problem) return this.problem;
    if (this.entry.framed) return "Framed, and fine-tuned against the gallery.";
    const prompts = ["Click the middle of one eye.", "Now the other eye.", "Fine-tuning…"];
    return prompts[this.marks.clicks.length] ?? "";
  }

  private async load(): Promise<void> {
    const { worker } = this.flow;
    const { marks } = this;
    const [photo, framing] = await Promise.all([
      worker.photo(this.entry, PHOTO_SIDE),
      worker.frameLike(this.task.reference),
    ]);
    if (marks !== this.marks) return;
    this.loaded = { photo, framing };
    if (!this.entry.framed && marks.eyes) this.follow("resting");
  }

  private follow(pace: Pace): void {
    const { clicks, eyes } = this.marks;
    this.keep({ ...this.entry, clicks, framed: undefined });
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
      this.keep({ ...entry, byEyes: true, framed });
    });
    this.flow.attempt(this.refining);
  }

  private keep(entry: Entry): void {
    this.entry = entry;
    this.task.keep?.(entry);
  }

  private async accept(): Promise<void> {
    const { task } = this;
    await this.refining;
    if (task === this.task && this.entry.framed) task.finish({ ...this.entry, byEyes: true });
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
      reference: referenceFor(entry, pictures.draft, pictures.builtIn),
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
