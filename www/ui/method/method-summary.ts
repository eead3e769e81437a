import { html, type TemplateResult } from "lit";
import type { Method } from "../../api/core.js";
import type { Store } from "../store.js";
import { formula } from "./formula.js";
import { methodMenu } from "./method-menu.js";
import { activeParameters } from "./options.js";
import { parameterControl } from "./parameter-control.js";

/** The method, what it minimises and its leading parameter. The rest are under "Why". */
export function methodSummary(store: Store, methods: Method[], method: Method): TemplateResult {
  const leading = activeParameters(method, store.state.parameters).find(
    ({ kind, group }) => kind === "number" && group === "model",
  );
  return html`<section class="method-summary" part="method" aria-label="Main method">
    ${methodMenu(store, methods)}
    <p class="objective" title=${method.summary}>${formula(method.formula)}</p>
    <div part="parameter">
      ${leading ? parameterControl(store, leading) : html`<p class="note untuned">Nothing to tune</p>`}
    </div>
  </section>`;
}
