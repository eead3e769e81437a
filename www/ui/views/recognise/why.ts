import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Check, Explanation } from "../../../api/core.js";
import type { Answer } from "../../../worker/protocol.js";
import { ruleFormula } from "../../core/options.js";
import { underPaint } from "../../core/outcome.js";
import { SIGNED } from "../../core/palettes.js";
import { total } from "../../core/values.js";
import { distinct, measured, percent } from "../../core/words.js";
import { bars, plot } from "../../widgets/charts/plot.js";
import { linearScale } from "../../widgets/charts/scale.js";
import { coefficientChart, heaviestPhotos } from "../../widgets/coefficients.js";
import { disclosure } from "../../widgets/controls.js";
import { formula } from "../../widgets/formula.js";
import { methodSettings } from "../../widgets/method/settings.js";
import { brightened, canvas, residualLegend } from "../../widgets/picture.js";
import { convergence } from "./convergence.js";
import type { Recogniser, Solution } from "./recogniser.js";

const HEAVIEST_SHOWN = 5;

/** What each test of the check asks, given its figure and its threshold. */
const TESTS: Record<Check["test"], (figure: string, needed: string) => string> = {
  detail: (figure, needed) =>
    `A share of ${figure} of the pixels holds any detail, and ${needed} is needed`,
  fit: (figure, needed) => `The fit uses ${figure} photos, and ${needed} is needed`,
  tie: (figure, needed) => `The best two scores differ by ${figure}, and ${needed} is needed`,
  size: (figure, needed) =>
    `The pictures are ${figure} pixels across, and the check needs ${needed}`,
  rival: (figure, needed) =>
    `Patch by patch, it gets ${figure} times the votes of its strongest look-alike, and ${needed} is needed`,
  margin: (figure, needed) =>
    `Its best patches agree ${figure} better than its look-alikes’ do, and ${needed} is needed`,
  lead: (figure, needed) =>
    `Patch by patch, it gets ${figure} times its look-alikes’ votes, and ${needed} is needed`,
};

function decidingTest({ check }: Answer): unknown {
  if (!check) return nothing;
  const [figure = "", needed = ""] = distinct([check.figure, check.threshold]).map((text) =>
    text.replace(/\.0+$/, ""),
  );
  return html`<p class="deciding-test">
    <b>${check.passed ? "Why it is sure:" : "Why it can’t tell:"}</b>
    ${TESTS[check.test](figure, needed)}.
  </p>`;
}

/** The two per-person residuals that decide the verdict. */
function rivals({ question, answer }: Solution, { classes, extent }: Explanation): TemplateResult {
  const rule = ruleFormula(question.method, question.askedBy.parameters);
  const scores = distinct(classes.map(({ score }) => score));
  const rival = (entry: Explanation["classes"][number], place: number): TemplateResult =>
    html`<figure class="rival">
      <figcaption>
        <span class="note"
          >${place > 0 ? "Runner-up" : answer.confident ? "Winner" : "Best guess"}</span
        ><b>${entry.label}</b>
        <span class="note">Score ${scores[place]}</span>
      </figcaption>
      ${brightened(entry.reconstruction, `${entry.label}’s part of the reconstruction, brightened`)}
      ${canvas(entry.measured, { ...SIGNED, low: -extent, high: extent }, `What the score measures for ${entry.label}`)}
    </figure>`;
  return html`<section class="evidence">
    <h3>What the score measures</h3>
    <p class="note">${question.method.reading} ${rule && formula(rule)}</p>
    <div class="rivals ${answer.hasEvidence ? "" : "void"}">
      <p class="rival note columns">
        <span>Their part, brightened</span><span>What is scored</span>
      </p>
      ${classes.slice(0, 2).map(rival)} ${question.method.lowestWins ? residualLegend("") : nothing}
      ${answer.hasEvidence ? nothing : html`<p class="empty">There is nobody to choose</p>`}
    </div>
    ${decidingTest(answer)}
  </section>`;
}

function spectrum({ singularValues }: Explanation): TemplateResult {
  const values = [...singularValues];
  const largest = values.slice(0, 3);
  return html`<section class="evidence spectrum">
    <h3>The residual’s singular values</h3>
    <p class="note">They sum to the nuclear norm. Few tall bars: low rank</p>
    ${plot({
      description: `${values.length} singular values, which sum to ${measured(total(values))}. The largest are ${largest.map((value) => measured(value)).join(", ")}: ${percent(total(largest) / total(values) || 0)} of the sum.`,
      x: linearScale(0.4, values.length + 0.6, 1),
      y: linearScale(0, Math.max(0, ...values.filter(Number.isFinite)) || 1),
      xTitle: "largest first",
      marks: (axes) =>
        bars(
          axes,
          values.map((value, index) => [index + 1, value]),
          "strong",
        ),
    })}
  </section>`;
}

function evidence({ trace, inspection, replay, question }: Recogniser): TemplateResult {
  const { reply, answered } = inspection;
  const failure = inspection.failure ?? trace.failure;
  if (failure) return html`<p class="notice warning">${failure}</p>`;
  if (!reply || !answered) return html`<p class="notice loading">Solving…</p>`;
  const { atoms } = answered.question.faces;
  const answer = underPaint(reply.answer, answered.question.painting);
  const coefficients = (): TemplateResult =>
    html`<section class="evidence coefficients">
      <h3>Coefficients</h3>
      <p class="note">The mix of gallery photos, and the heaviest in it</p>
      ${coefficientChart(answer, atoms)} ${heaviestPhotos(answer, atoms, HEAVIEST_SHOWN)}
    </section>`;
  // Guarded, so that the charts cost nothing while the brush moves.
  return html`<div
    class="evidence-grid"
    aria-busy=${answered.question !== question || trace.answered !== question}
  >
    ${guard([reply], () => [rivals({ ...answered, answer }, reply.explanation), coefficients(), spectrum(reply.explanation)])}
    ${guard([reply, trace.reply, replay.step, replay.playing], () => convergence(answer, trace.reply ?? [], replay))}
  </div>`;
}

export function whyPanel(recogniser: Recogniser): TemplateResult {
  const { store, question } = recogniser;
  const { whyOpen } = store.state;
  return html`<section class="why card" part="why" aria-label="Why">
    ${disclosure("Why", "The evidence, the solver step by step, and every setting", whyOpen, () => store.update({ whyOpen: !whyOpen, step: null }))}
    ${whyOpen ? [evidence(recogniser), methodSettings(store, question.method)] : nothing}
  </section>`;
}
