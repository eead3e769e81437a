import { html, type TemplateResult } from "lit";
import type { MeasureChoices } from "../../core/state/state.js";
import { isSame } from "../../core/values.js";
import type { View, ViewContext } from "../../core/view.js";
import { Exporter } from "../../widgets/exporter.js";
import { runProgress } from "../../widgets/progress.js";
import { AccuracyStudy } from "./accuracy-study.js";
import { experimentChoice } from "./choices.js";
import { ExperimentStudy } from "./experiment-study.js";
import type { Study } from "./study.js";

/** It measures when first shown, and anew for each choice. */
export class MeasureView implements View {
  private choices: MeasureChoices;
  private study: Study;
  private readonly exporter: Exporter;

  constructor(private readonly context: ViewContext) {
    this.exporter = new Exporter(context.host);
    this.choices = context.store.state.measure;
    this.study = this.startStudy();
  }

  follow(): void {
    const { measure } = this.context.store.state;
    if (isSame(measure, this.choices)) return;
    this.choices = measure;
    this.restart();
  }

  render(): TemplateResult {
    const { study } = this;
    const { catalogue, store } = this.context;
    return html`<div class="measure card">
      <section class="setup" part="setup" aria-label="What to measure">
        ${experimentChoice(store, catalogue.experiments)} ${study.choices()}
        ${runProgress(study.run, { doing: "Measuring…", units: "trials" }, this.restart)}
      </section>
      ${study.findings()} ${this.csvButtons()}
    </div>`;
  }

  private startStudy(): Study {
    const { context } = this;
    const experiment = context.catalogue.experiments.find(
      ({ name }) => name === this.choices.experiment,
    );
    return experiment ? new ExperimentStudy(experiment, context) : new AccuracyStudy(context);
  }

  private readonly restart = (): void => {
    this.study.run.cancel();
    this.context.host.removeController(this.study.run);
    this.exporter.reset();
    this.study = this.startStudy();
  };

  private csvButtons(): TemplateResult {
    const { exporter, study } = this;
    const csv = study.run.reply?.csv;
    const save = (text: string): unknown =>
      exporter.save(study.fileName, new Blob([text], { type: "text/csv;charset=utf-8" }));
    return html`<div class="csv" part="csv">
      <button class="button" aria-disabled=${!csv} @click=${() => csv && save(csv)}>
        Download CSV
      </button>
      <button
        class="button"
        aria-disabled=${!csv}
        @click=${() => csv && exporter.copyText("CSV", csv)}
      >
        Copy CSV
      </button>
      ${exporter.render("note")}
    </div>`;
  }
}
