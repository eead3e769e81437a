import { html, type TemplateResult } from "lit";
import { icon } from "../icons.js";
import { moveFocus } from "../roving.js";
import { STEPS } from "./steps/index.js";

export function stepButtons(current: number, go: (step: number) => void): TemplateResult {
  return html`<nav class="lesson-steps" part="steps" aria-label="Steps" @keydown=${moveFocus}>
    ${STEPS.map(
      ({ name }, index) =>
        html`<button
          aria-label="${index + 1} ${name}"
          aria-current=${index + 1 === current ? "step" : "false"}
          @click=${() => go(index + 1)}
        >
          <b>${index + 1}</b> <span>${name}</span>
        </button>`,
    )}
  </nav>`;
}

/** The focus goes to the title, so that the next step is read, and seen, from its start. */
export function nextButton(current: number, go: (step: number) => Promise<void>): TemplateResult {
  const next = (current % STEPS.length) + 1;
  const press = async ({ currentTarget }: Event): Promise<void> => {
    const card = (currentTarget as Element).closest(".lesson");
    await go(next);
    card?.querySelector("h2")?.focus();
  };
  return html`<button class="button next" part="steps" @click=${press}>
    ${next > current ? "Next step" : "Back to step 1"} ${icon("chevron")}
  </button>`;
}
