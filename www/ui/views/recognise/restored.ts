import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { icon } from "../../widgets/icons.js";
import { photo } from "../../widgets/picture.js";
import type { Recogniser, Restored } from "./recogniser.js";

/** The face with its cover lifted, which leads the verdict. Pressing it flicks to before. */
export class RestoredFace {
  private showsBefore = false;

  constructor(private readonly host: ReactiveControllerHost) {}

  render({ solution, restoration, question }: Recogniser): TemplateResult {
    const answer = solution?.answer;
    const isBusy = !!answer?.confident && restoration?.question !== question;
    return html`<figure class="restored answer" part="restored" aria-busy=${isBusy}>
      <figcaption>
        <b>${this.showsBefore && restoration ? "Before" : "Under the cover"}</b>
      </figcaption>
      ${restoration ? this.face(restoration) : this.blank(answer?.confident === false)}
    </figure>`;
  }

  private face({ question, label, restored, outline }: Restored): TemplateResult {
    const flick = (): void => {
      this.showsBefore = !this.showsBefore;
      this.host.requestUpdate();
    };
    const picture = this.showsBefore ? question.painting.picture : restored;
    return html`<button
        title="Press to see before and after"
        aria-pressed=${this.showsBefore}
        @click=${flick}
      >
        ${photo(picture, "The restored face. Press for before")}
        <svg
          viewBox="0 0 ${restored.width} ${restored.height}"
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <path d=${outline} />
        </svg>
      </button>
      <p class="note">A guess, from ${label}’s photos</p>`;
  }

  private blank(isUnsure: boolean): TemplateResult {
    return html`<div class="picture blank">${isUnsure ? icon("unsure") : nothing}</div>
      <p class="note">${isUnsure ? "No match, so no face is drawn" : nothing}</p>`;
  }
}
