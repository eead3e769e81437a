import { html, noChange, nothing } from "lit";
import type { GalleryFile } from "../../../api/core.js";
import type { Scored, TestSetOf } from "../../../worker/protocol.js";
import { FileWorker, loaded } from "../../core/pictures/file-worker.js";
import { creditFor } from "../../core/shareable.js";
import { takesPictures } from "../../core/state/parts.js";
import type { ViewContext } from "../../core/view.js";
import { reasonOf } from "../../core/words.js";
import { button, fileButton, tick } from "../../widgets/controls.js";
import { download } from "../../widgets/exporter.js";

/** Saves the test set, and scores the predictions that come back. They outlast a change of cover. */
export class OwnMethod {
  private measurement?: TestSetOf;
  private withAnswers = true;
  private files: GalleryFile[] = [];
  private problem?: string;
  private worker = new FileWorker();
  private jobs = 0;
  private saved = "";
  scored?: Scored;

  constructor(private readonly context: ViewContext) {
    context.host.addController(this);
  }

  hostDisconnected(): void {
    this.worker.close();
  }

  /** With none, there is no test set. */
  follow(measurement?: TestSetOf): void {
    this.worker.close();
    [this.measurement, this.worker, this.jobs, this.saved] = [measurement, new FileWorker(), 0, ""];
    this.scored = this.problem = undefined;
    this.score();
  }

  /** A file takes the place of an earlier one of its name. */
  readonly take = (file: File): void => {
    const read = loaded({ path: file.name, file }).then((read) => {
      this.files = [...this.files.filter(({ path }) => path !== read.path), read];
      this.score();
    });
    this.watch(read);
  };

  render(): unknown {
    const { measurement, files, saved } = this;
    const { catalogue, store, host } = this.context;
    if (!measurement) return nothing;
    const credit = creditFor(
      catalogue,
      measurement.probes.map(({ label }) => label),
    );
    const save = (): void => this.watch(this.save(measurement, credit));
    const remove = (): void => {
      this.files = [];
      this.follow(measurement);
      host.requestUpdate();
    };
    const refusals = this.scored?.refused.map(({ reason }) => reason) ?? [];
    const problems = [this.problem, ...refusals].filter(Boolean);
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
        <p class="note" role="status">${this.jobs > 0 ? "Covering the probes…" : saved}</p>
        ${problems.map((problem) => html`<p class="warning" role="alert">${problem}</p>`)}
      </div>
    </details>`;
  }

  private async save(measurement: TestSetOf, credit?: string): Promise<void> {
    const request = { ...measurement, answers: this.withAnswers, credit };
    const { name, bytes } = await this.worker.ask("testSet", request);
    download(new Blob([bytes]), `${name}.npz`);
    this.saved = `Sent ${name}.npz to your downloads.`;
  }

  /** It waits a moment, so that files which were dropped together are scored together. */
  private score(): void {
    const { measurement, files, worker } = this;
    if (!measurement || files.length === 0) return;
    const scoring = async (): Promise<void> => {
      await new Promise((resolve) => setTimeout(resolve, 50));
      if (files === this.files) this.scored = await worker.ask("score", { ...measurement, files });
    };
    this.watch(scoring());
  }

  private watch(job: Promise<void>): void {
    const [{ host }, { worker }] = [this.context, this];
    [this.jobs, this.problem] = [this.jobs + 1, undefined];
    host.requestUpdate();
    void job
      .catch((error: unknown) => (this.problem = reasonOf(error)))
      .then(() => {
        if (worker === this.worker) this.jobs--;
        host.requestUpdate();
      });
  }
}
