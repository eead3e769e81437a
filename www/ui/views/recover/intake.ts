import { html, nothing, type TemplateResult } from "lit";
import { FileWorker, loaded } from "../../core/pictures/file-worker.js";
import type { Slice } from "../../core/slice.js";
import type { RecoverState } from "../../core/state/recover.js";
import { readFrames } from "../../core/video.js";
import type { ViewContext } from "../../core/view.js";
import { counted, reasonOf } from "../../core/words.js";
import { complaintBar } from "../../widgets/controls.js";

/** Reads the user's file, and turns the view to it. What was there stays if that fails. */
export class Intake {
  private reading?: File;
  private count = 0;
  private problem?: string;

  constructor(
    private readonly context: ViewContext,
    private readonly choices: Slice<RecoverState>,
  ) {}

  readonly take = (file: File): void => {
    [this.reading, this.count, this.problem] = [file, 0, undefined];
    this.context.host.requestUpdate();
    void this.read(file)
      .then(
        (changes) => this.reading === file && this.choices.update(changes),
        (error: unknown) => this.reading === file && (this.problem = reasonOf(error)),
      )
      .then(() => {
        if (this.reading === file) this.reading = undefined;
        this.context.host.requestUpdate();
      });
  };

  render(): TemplateResult | typeof nothing {
    const { reading, count, problem } = this;
    const dismiss = (): void => {
      this.problem = undefined;
      this.context.host.requestUpdate();
    };
    if (problem) return complaintBar(problem, dismiss);
    if (!reading) return nothing;
    return html`<p class="leftover card">
      <b role="status">Reading ${reading.name}…</b> ${count > 0 ? counted(count, "frame") : ""}
    </p>`;
  }

  private async read(file: File): Promise<Partial<RecoverState>> {
    const { host, pictures } = this.context;
    if (/\.(npy|npz|mat|csv|tsv|txt|dat)$/i.test(file.name)) {
      const { name } = file;
      const picture = await FileWorker.once("readMatrix", await loaded({ path: name, file }));
      if (this.reading === file) pictures.brought.matrix = { name, picture };
      return { scene: "matrix", matrix: { ...this.choices.state.matrix, isOwn: true } };
    }
    const frames = await readFrames(file, (count) => {
      if (this.reading === file) this.count = count;
      host.requestUpdate();
      return this.reading === file;
    });
    pictures.brought.clip = { name: file.name, frames };
    return { scene: "video", video: { isOwn: true }, frame: null };
  }
}
