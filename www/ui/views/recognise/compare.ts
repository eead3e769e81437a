import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { named } from "../../core/catalogue.js";
import { endedBadly, ending, outcomeOf } from "../../core/outcome.js";
import { badge, iconButton, onValue, option } from "../../widgets/controls.js";
import { claim, isChord } from "../../widgets/keys.js";
import { methodOptions } from "../../widgets/method/menu.js";
import { residual } from "../../widgets/picture.js";
import { pixelMap } from "../../widgets/pixel-map.js";
import type { Recogniser, Solution } from "./recogniser.js";

/** Either of a card's buttons takes the card away, and would drop the focus. */
function handOverFocus({ target }: Event): void {
  (target as Element).closest("button")?.closest("section")?.focus({ preventScroll: true });
}

function finding({ answer, question: { truth } }: Solution): TemplateResult {
  const guess = `${answer.label}${answer.confident ? "" : "?"}`;
  return html`<p class="finding">
      ${badge(outcomeOf(answer, truth))} ${!answer.hasEvidence ? nothing : guess}
    </p>
    ${endedBadly(answer) ? html`<p class="note warning">${ending(answer)}</p>` : nothing}`;
}

function card(
  { catalogue, compared: all, question, store, chooseMethod }: Recogniser,
  name: string,
): TemplateResult {
  const method = named(catalogue.methods, name);
  const compared = all.get(name);
  const remove = (): void =>
    store.update({ compare: store.state.compare.filter((other) => other !== name) });
  return html`<li
    class="card"
    data-method=${name}
    aria-busy=${compared?.question.painting !== question.painting}
  >
    ${residual(compared?.answer.residual, `${method.short}’s residual`)}
    <div>
      <h3>
        <button
          class="link"
          title="Make ${method.short} (${method.title}) the main method"
          @click=${() => chooseMethod(name)}
        >
          ${method.short}
        </button>
      </h3>
      ${compared ? finding(compared) : html`<p class="note">Solving…</p>`}
    </div>
    ${pixelMap(compared?.answer.pixelMap, `of ${method.short}`)}
    ${iconButton("wrong", `Remove ${method.short}`, remove)}
  </li>`;
}

/** On a closed menu these keys would choose, and so add a method at every press. */
function openFirst(event: KeyboardEvent): void {
  const select = event.target as HTMLSelectElement;
  if (isChord(event) || !select.showPicker || !/^(\S|Arrow.+|Home|End|Page.+)$/.test(event.key))
    return;
  claim(event);
  try {
    select.showPicker();
  } catch {
    // Another site's frame may not, and there Space opens it.
  }
}

function addMenu({ catalogue, store }: Recogniser): TemplateResult | typeof nothing {
  const { compare, method } = store.state;
  const absent = catalogue.methods.filter(({ name }) => name !== method && !compare.includes(name));
  if (absent.length === 0) return nothing;
  const add = (name: string): void => store.update({ compare: [...compare, name] });
  return html`<select
    aria-label="Add a method to compare"
    @change=${onValue(add)}
    @keydown=${openFirst}
  >
    ${option("", "Add…", "")} ${methodOptions(absent, "")}
  </select>`;
}

export function compareRow(recogniser: Recogniser): TemplateResult {
  const { failure } = recogniser.comparison;
  return html`<section class="compare" part="compare" aria-label="Compare" tabindex="-1">
    <header>
      <h2>Compare</h2>
      ${failure ? html`<p class="warning">${failure}</p>` : html`<p class="note">Other methods, at their defaults</p>`}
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
