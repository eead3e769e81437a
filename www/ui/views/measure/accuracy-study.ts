import { html, type TemplateResult } from "lit";
import type { MeasuredPoint } from "../../../api/core.js";
import type { ViewContext } from "../../core/view.js";
import { Run } from "../../core/worker/task.js";
import { seriesKey } from "../../widgets/charts/lines.js";
import { accuracyChart } from "./chart.js";
import { methodChoices, occluderChoice } from "./choices.js";
import { curvesOf, type Curve } from "./curves.js";
import type { Study } from "./study.js";
import { accuracyTable } from "./table.js";

/** Accuracy against the share covered. */
export class AccuracyStudy implements Study {
  readonly run: Run<"measure">;
  readonly fileName: string;
  private failuresOpened = 0;

  constructor(private readonly context: ViewContext) {
    const { catalogue, client, store } = context;
    const { methods, occluder } = store.state.measure;
    const options = { methods, occluder: occluder ?? catalogue.occluders[0]?.name ?? "" };
    this.run = new Run(context.host, client, "measure");
    this.run.start({ probes: catalogue.probes, options });
    this.fileName = `accuracy-${options.occluder}.csv`;
  }

  choices(): TemplateResult {
    const { catalogue, store } = this.context;
    return html`${occluderChoice(store, catalogue.occluders, this.run.asked?.options.occluder ?? "")}
    ${methodChoices(store, curvesOf(catalogue.methods, []))}`;
  }

  findings(): TemplateResult {
    const { reply: found, asked } = this.run;
    const points = found?.points ?? [];
    const shares = [...new Set(points.map(({ share }) => share))];
    const all = curvesOf(this.context.catalogue.methods, points);
    const curves = all.filter(({ method }) => asked?.options.methods.includes(method.name));
    return html`<section class="curves" aria-label="Accuracy">
        ${this.heading(curves)} ${accuracyChart(curves, shares, this.openFailure)}
        ${curves.flatMap(({ method }) => method.caveat ?? []).map((caveat) => html`<p class="note caveat">${caveat}</p>`)}
      </section>
      ${accuracyTable(curves, shares, this.openFailure)}`;
  }

  private heading(curves: Curve[]): TemplateResult {
    return html`<header>
      <h2>How often the best guess is right</h2>
      ${seriesKey(curves.map(({ method, look }) => ({ name: method.short, look })))}
      <p class="note">
        Each point tries the photos that are held out of the gallery. Bands are 95% confidence
        intervals. Choose a point to see a face that was missed there.
      </p>
    </header>`;
  }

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
}
