import { html, type TemplateResult } from "lit";
import type { Chart, ExperimentTable, RecoveryExperiment } from "../../../api/core.js";
import type { ViewContext } from "../../core/view.js";
import { Run } from "../../core/worker/task.js";
import { heatMap } from "../../widgets/charts/heat-map.js";
import { lineChart } from "../../widgets/charts/lines.js";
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
    { catalogue, client, host }: ViewContext,
  ) {
    const { name } = experiment;
    this.run = new Run(host, client, "experiment");
    this.run.start({ name, options: { faces: catalogue.builtIn.atoms } });
    this.fileName = `${name}.csv`;
  }

  choices(): TemplateResult {
    return html`<p class="note">${this.experiment.description}</p>`;
  }

  findings(): TemplateResult {
    const { title } = this.experiment;
    const { charts = [], table } = this.run.reply ?? {};
    return html`<section class="curves" aria-label=${title}>
        <h2>${title}</h2>
        <div class="charts">${charts.map(figure)}</div>
      </section>
      ${table && figures(table, title)}`;
  }
}
