import { html, noChange, nothing } from "lit";
import type { GalleryFile } from "../../../api/core.js";
import type { Measurement, Scored } from "../../../worker/protocol.js";
import { loaded } from "../../core/pictures/file-worker.js";
import { creditFor } from "../../core/shareable.js";
import { takesPictures } from "../../core/state/parts.js";
import type { ViewContext } from "../../core/view.js";
import { reasonOf } from "../../core/words.js";
import { Task } from "../../core/worker/task.js";
import { button, fileButton, tick } from "../../widgets/controls.js";
import { download } from "../../widgets/exporter.js";

/** Saves the test set, and scores the predictions that come back. They outlast a change of cover. */
export class OwnMethod {
  private measurement?: Measurement;
  private withAnswers = true;
  private files: GalleryFile[] = [];
  private problem?: string;
  private readonly saving: Task<"testSet">;
  private readonly scoring: Task<"score">;

  constructor(private readonly context: ViewContext) {
    const { host, client } = context;
    this.saving = new Task(host, client, "testSet", (request) => request);
    this.saving.onReply = ({ name, bytes }) => download(new Blob([bytes]), `${name}.npz`);
    this.scoring = new Task(host, client, "score", (request) => request);
  }

  get scored(): Scored | undefined {
    return this.scoring.reply;
  }

  /** With none, there is no test set. */
  follow(measurement?: Measurement): void {
    this.measurement = measurement;
    this.saving.clear();
    this.scoring.clear();
    this.score();
  }

  /** A file takes the place of an earlier one of its name. */
  readonly take = (file: File): void => {
    this.problem = undefined;
    loaded({ path: file.name, file }).then(
      (read) => {
        this.files = [...this.files.filter(({ path }) => path !== read.path), read];
        this.score();
      },
      (error: unknown) => {
        this.problem = `${file.name}: ${reasonOf(error)}`;
        this.context.host.requestUpdate();
      },
    );
  };

  render(): unknown {
    const { measurement, saving, scoring, files } = this;
    const { catalogue, store, host } = this.context;
    if (!measurement) return nothing;
    const credit = creditFor(
      catalogue,
      measurement.probes.map(({ label }) => label),
    );
    const save = (): void => saving.ask({ ...measurement, answers: this.withAnswers, credit });
    const remove = (): void => {
      [this.files, this.problem] = [[], undefined];
      scoring.clear();
      host.requestUpdate();
    };
    const refusals = this.scored?.refused.map(({ reason }) => reason) ?? [];
    const problems = [this.problem, saving.failure, scoring.failure, ...refusals].filter(Boolean);
    const isBusy = [saving.status, scoring.status].includes("running");
    const saved = saving.reply && `Sent ${saving.reply.name}.npz to your downloads.`;
    return html`<details class="own-method" .open=${files.length + problems.length > 0 || noChange}>
      <summary>Your method beside these</summary>
      <div>
        <p class="note">Classify the test set, and drop a CSV of each probe’s id and label here.</p>
        ${tick("Include the answers", this.withAnswers, (withAnswers) => {
          this.withAnswers = withAnswers;
          host.requestUpdate();
        })}
        ${button("Save the test set", save, "save")}
        ${takesPictures(store.state.hide) ? fileButton("Add predictions", ".csv,.tsv,.txt", this.take) : nothing}
        ${files.length > 0 ? button("Remove predictions", remove, "clear") : nothing}
        <p class="note" role="status">${isBusy ? "Covering the probes…" : saved}</p>
        ${problems.map((problem) => html`<p class="warning" role="alert">${problem}</p>`)}
      </div>
    </details>`;
  }

  private score(): void {
    const { measurement, files } = this;
    if (measurement && files.length > 0) this.scoring.ask({ ...measurement, files });
  }
}
