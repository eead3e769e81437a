import { html, type TemplateResult } from "lit";
import type { MeasuredPoint } from "../../api/core.js";
import { swatch } from "../charts/series.js";
import type { MeasureChoices } from "../state.js";
import type { View, ViewContext } from "../view.js";
import { accuracyChart } from "./chart.js";
import { methodChoices, occluderChoice } from "./choices.js";
import { CsvExport } from "./csv-export.js";
import { curvesOf, type Curve } from "./curves.js";
import { runProgress } from "./progress.js";
import { Run } from "./run.js";
import { accuracyTable } from "./table.js";

/** Accuracy against the share covered. It measures when first shown, and anew for each choice. */
export class MeasureView implements View {
  private choices: MeasureChoices;
  private run: Run;
  private readonly csvExport = new CsvExport(() => this.changed());
  private failuresOpened = 0;

  constructor(private readonly context: ViewContext) {
    this.choices = context.store.state.measure;
    this.run = this.startRun();
  }

  follow(): void {
    const { measure } = this.context.store.state;
    if (measure === this.choices) return;
    this.choices = measure;
    this.restart();
  }

  render(): TemplateResult {
    const { catalogue, store } = this.context;
    const { tally, options } = this.run;
    const points = tally?.points ?? [];
    const shares = [...new Set(points.map(({ share }) => share))];
    const all = curvesOf(catalogue.methods, points);
    const curves = all.filter(({ method }) => options.methods.includes(method.name));
    return html`<div class="measure card">
      <section class="setup" aria-label="What to measure">
        ${occluderChoice(store, catalogue.occluders, options.occluder)} ${methodChoices(store, all)}
        ${runProgress(this.run, this.restart)}
      </section>
      <section class="curves" aria-label="Accuracy">
        ${this.heading(curves)} ${accuracyChart(curves, shares, this.openFailure)}
        ${curves.flatMap(({ method }) => method.caveat ?? []).map((caveat) => html`<p class="note caveat">${caveat}</p>`)}
      </section>
      ${accuracyTable(curves, shares, this.openFailure)}
      ${this.csvExport.render(tally?.csv, `accuracy-${options.occluder}.csv`)}
    </div>`;
  }

  private heading(curves: Curve[]): TemplateResult {
    return html`<header>
      <h2>How often the best guess is right</h2>
      <ul class="series-key">
        ${curves.map(({ method, look }) => html`<li>${swatch(look)} ${method.short}</li>`)}
      </ul>
      <p class="note">
        A full run tries ${this.context.catalogue.probes.length} photos that are not in the gallery
        at each point. Bands are 95% confidence intervals. Choose a point to see a face that was
        missed there.
      </p>
    </header>`;
  }

  private startRun(): Run {
    const { catalogue, client } = this.context;
    const occluder = this.choices.occluder ?? catalogue.occluders[0]?.name ?? "";
    return new Run({ ...this.choices, occluder }, catalogue.probes, client, () => this.changed());
  }

  private readonly restart = (): void => {
    this.run = this.startRun();
    this.changed();
  };

  /** Successive visits to a point show different faces. */
  private readonly openFailure = ({ method, failures }: MeasuredPoint): void => {
    const failure = failures[this.failuresOpened % failures.length];
    if (!failure) return;
    this.failuresOpened++;
    this.context.store.visit({
      probe: failure.probe,
      marks: failure.marks,
      method,
      parameters: {},
    });
  };

  /** While hidden, it costs the view on show no redraws. */
  private changed(): void {
    const { store, host } = this.context;
    if (store.state.view === "measure") host.requestUpdate();
  }
}
