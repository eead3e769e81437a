import { html, noChange, nothing, type TemplateResult } from "lit";
import type { Method } from "../../../api/core.js";
import type { Answer } from "../../../worker/protocol.js";
import { isRight } from "../../../worker/treatment.js";
import { named } from "../../core/catalogue.js";
import { badge } from "../../widgets/controls.js";
import type { Example, Findings } from "./findings.js";

const LOSSES: Record<string, string> = {
  crc: "Least squares",
  src: "ℓ1 norm",
  msr: "Nuclear norm",
  tnmr: "Truncated norm",
};

interface Row {
  loss: string;
  short: string;
  title: string;
  guess?: { right: boolean; words: string };
  right: number;
  done: number;
}

function guessOf({ probe, treatment }: Example, answer: Answer | undefined): Row["guess"] {
  if (!answer) return undefined;
  if (!answer.hasEvidence) return { right: treatment.stranger, words: "Can’t tell" };
  const unsure = treatment.stranger ? "Can’t tell" : `${answer.label}, unsure`;
  return {
    right: isRight(answer, probe.label, treatment),
    words: answer.confident ? answer.label : unsure,
  };
}

function rowsOf({ example, solving, counts }: Findings, methods: Method[]): Row[] {
  return (example?.treatment.methods ?? []).map(({ method = "" }, at) => ({
    loss: LOSSES[method] ?? "",
    short: named(methods, method).short,
    title: named(methods, method).title,
    guess: solving.answered && guessOf(solving.answered, solving.reply?.answers[at]),
    right: counts[at]?.right ?? 0,
    done: counts[at]?.trials ?? 0,
  }));
}

/** Each method's answer for this face, beside its rate over all of them. */
export function results(findings: Findings, methods: Method[], total: number): TemplateResult {
  const { example, settled, failure } = findings;
  const rows = rowsOf(findings, methods);
  const aim = example?.treatment.stranger ? "turned away" : "right";
  const row = ({ loss, short, guess, right, done }: Row): TemplateResult =>
    html`<tr>
      <th scope="row">${loss} <span class="note">${short}</span></th>
      <td>
        ${guess ? html`${badge(guess.right ? "right" : "wrong")} <span>${guess.words}</span>` : "Solving…"}
      </td>
      <td>
        <div class="tally ${done < total ? "counting" : ""}">
          <span
            class="tally-bar"
            .style=${`--hits: ${(100 * right) / total}%; --done: ${(100 * done) / total}%`}
          ></span>
          <span
            >${done > 0 ? html`<b>${right}</b> of ${done} ${aim}${done < total ? " so far" : ""}` : "Counting…"}</span
          >
        </div>
      </td>
    </tr>`;
  const spoken = ({ loss, guess, right }: Row): string =>
    `${loss}: ${guess?.words}, which is ${guess?.right ? "right" : "wrong"}; ${right} of ${total} ${aim}.`;
  return html`<table class="results" part="verdict" aria-busy=${!settled && !failure}>
      <thead>
        <tr>
          <th scope="col">Loss</th>
          <th scope="col">This face</th>
          <th scope="col">All ${total} faces, treated alike</th>
        </tr>
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>
    <p class="note">
      ${rows.map(({ short, title }) => `${short}: ${title}. `)}
      ${example?.treatment.stranger ? nothing : "“Unsure” marks a weak best guess, which still counts."}
    </p>
    ${failure ? html`<p class="warning" role="alert">${failure}</p>` : nothing}
    <p class="spoken" role="status">${settled ? rows.map(spoken).join(" ") : noChange}</p>`;
}
