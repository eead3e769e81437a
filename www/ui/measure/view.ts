import { html, type TemplateResult } from "lit";
import { runProgress } from "../run/progress.js";
import { isSame } from "../same.js";
import type { MeasureChoices } from "../state.js";
import type { View, ViewContext } from "../view.js";
import { AccuracyStudy } from "./accuracy-study.js";
import { experimentChoice } from "./choices.js";
import { CsvExport } from "./csv-export.js";
import { ExperimentStudy } from "./experiment-study.js";
import type { Study } from "./study.js";

/** It measures when first shown, and anew for each choice. */
export class MeasureView implements View {
  private choices: MeasureChoices;
  private study: Study;
  private readonly csvExport = new CsvExport(() => this.changed());

  constructor(private readonly context: ViewContext) {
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
      ${study.findings()} ${this.csvExport.render(study.run.found?.csv, study.fileName)}
    </div>`;
  }

  private startStudy(): Study {
    const { context } = this;
    const changed = (): void => this.changed();
    const experiment = context.catalogue.experiments.find(
      ({ name }) => name === this.choices.experiment,
    );
    return experiment
      ? new ExperimentStudy(experiment, context, changed)
      : new AccuracyStudy(context, changed);
  }

  private readonly restart = (): void => {
    this.study.run.cancel();
    this.study = this.startStudy();
    this.changed();
  };

  /** While hidden, it costs the view on show no redraws. */
  private changed(): void {
    const { store, host } = this.context;
    if (store.state.view === "measure") host.requestUpdate();
  }
}
