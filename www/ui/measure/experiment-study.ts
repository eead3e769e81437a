import { html, type TemplateResult } from "lit";
import type { Chart, ExperimentTable, RecoveryExperiment } from "../../api/core.js";
import { heatMap } from "../charts/heat-map.js";
import { lineChart } from "../charts/lines.js";
import { Run } from "../run/run.js";
import type { ViewContext } from "../view.js";
import type { Study } from "./study.js";

function figure(chart: Chart): TemplateResult {
  return html`<figure class="chart ${chart.kind}">
    <figcaption><h3>${chart.title}</h3></figcaption>
    ${chart.kind === "heat" ? heatMap(chart) : lineChart(chart)}
  </figure>`;
}

function figures({ columns, rows }: ExperimentTable, title: string): TemplateResult {
  return html`<div class="figures plain" role="region" aria-label="The figures" tabindex="0">
    <table aria-label=${title}>
      <thead>
        <tr>
          ${columns.map((column) => html`<th scope="col">${column}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr>
              ${row.map((cell) => html`<td>${cell ?? "–"}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

/** One of the recovery experiments, drawn from whatever charts and table it reports. */
export class ExperimentStudy implements Study {
  readonly run: Run<"experiment">;
  readonly fileName: string;

  constructor(
    private readonly experiment: RecoveryExperiment,
    { catalogue, client }: ViewContext,
    changed: () => void,
  ) {
    const { name } = experiment;
    this.run = new Run(
      "experiment",
      { name, options: { faces: catalogue.builtIn.atoms } },
      client,
      changed,
    );
    this.fileName = `${name}.csv`;
  }

  choices(): TemplateResult {
    return html`<p class="note">${this.experiment.description}</p>`;
  }

  findings(): TemplateResult {
    const { title } = this.experiment;
    const { charts = [], table } = this.run.found ?? {};
    return html`<section class="curves" aria-label=${title}>
        <h2>${title}</h2>
        <div class="charts">${charts.map(figure)}</div>
      </section>
      ${table && figures(table, title)}`;
  }
}
