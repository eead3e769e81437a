import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { methodNamed } from "../catalogue.js";
import { iconButton, onChoice, option } from "../controls.js";
import { formula } from "../method/formula.js";
import { chooseMethod, methodOptions } from "../method/method-menu.js";
import { residual } from "../picture/picture.js";
import { pixelMap } from "../picture/pixel-map.js";
import type { Compared } from "./comparison.js";
import { ending } from "../ending.js";
import { badge, endedBadly, isVoid, outcomeOf } from "./outcome.js";
import type { Recogniser } from "./recogniser.js";

/** Either of a card's buttons takes the card away, and would drop the focus. */
function handOverFocus({ target }: Event): void {
  (target as Element).closest("button")?.closest("section")?.focus({ preventScroll: true });
}

function finding({ answer, truth }: Compared): TemplateResult {
  const guess = `${answer.label}${answer.confident ? "" : "?"}`;
  return html`<p class="finding">
      ${badge(outcomeOf(answer, truth))} ${isVoid(answer) ? nothing : guess}
    </p>
    <p class="note ${endedBadly(answer) ? "warning" : ""}">${ending(answer)}</p>`;
}

function card(
  { catalogue, comparison, question, store }: Recogniser,
  name: string,
): TemplateResult {
  const method = methodNamed(catalogue, name);
  const compared = comparison.answers.get(name);
  const remove = (): void =>
    store.update({ compare: store.state.compare.filter((other) => other !== name) });
  return html`<li
    class="card"
    data-method=${name}
    aria-busy=${compared?.painting !== question.painting}
  >
    ${residual(compared?.answer.residual, `${method.short}’s residual`)}
    <div>
      <h3>
        <button
          class="link"
          title="Make ${method.short} (${method.title}) the main method"
          @click=${() => chooseMethod(store, name)}
        >
          ${method.short}
        </button>
        ${formula(method.formula)}
      </h3>
      ${compared ? finding(compared) : html`<p class="note">Solving…</p>`}
    </div>
    ${pixelMap(compared?.answer.pixelMap, `of ${method.short}`)}
    ${iconButton("wrong", `Remove ${method.short}`, remove)}
  </li>`;
}

function addMenu({ catalogue, store }: Recogniser): TemplateResult | typeof nothing {
  const { compare, method } = store.state;
  const absent = catalogue.methods.filter(({ name }) => name !== method && !compare.includes(name));
  if (absent.length === 0) return nothing;
  const add = (name: string): void => store.update({ compare: [...compare, name] });
  return html`<select aria-label="Add a method to compare" @change=${onChoice(add)}>
    ${option("", "Add…", "")} ${methodOptions(absent, "")}
  </select>`;
}

export function compareRow(recogniser: Recogniser): TemplateResult {
  const { failure } = recogniser.comparison;
  return html`<section class="compare" part="compare" aria-label="Compare" tabindex="-1">
    <header>
      <h2>Compare</h2>
      ${failure ? html`<p class="warning">${failure}</p>` : html`<p class="note">Other methods, same face</p>`}
      ${addMenu(recogniser)}
    </header>
    <ul @click=${{ handleEvent: handOverFocus, capture: true }}>
      ${repeat(
        recogniser.comparedMethods,
        (name) => name,
        (name) => card(recogniser, name),
      )}
    </ul>
  </section>`;
}
