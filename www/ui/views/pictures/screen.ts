import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { LabelledPicture, SkippedFile } from "../../../api/core.js";
import type { Source } from "../../core/pictures/draft.js";
import type { FileWorker } from "../../core/pictures/file-worker.js";
import type { PictureStore } from "../../core/pictures/store.js";
import { counted, reasonOf } from "../../core/words.js";
import { button } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";
import { chosen } from "./sources.js";

/** One step in the dialog. */
export interface Screen {
  readonly title: string;
  body(): unknown;
  footer?(): unknown;
  dispose?(): void;
}

/** The dialog, as its screens see it. */
export interface Flow {
  readonly pictures: PictureStore;
  /** The present screen's worker. Leaving the screen ends its work. */
  readonly worker: FileWorker;
  /** The gallery in use, built-in people included, at the working size. */
  readonly atoms: LabelledPicture[];
  update(): void;
  /** `create` is called after the present screen has been left. */
  show(create: () => Screen): void;
  /** Shows the draft, or the ways to start one, under a `problem` if there is one. */
  home(problem?: unknown): void;
  /** Shows a problem, or why `work` failed, without leaving the screen. */
  attempt(work: Promise<unknown>): void;
  read(sources: Source[] | Promise<Source[]>): void;
  openCamera(): void;
  close(): void;
}

const MOST_SKIPPED_SHOWN = 500;

/** Spares the keyboard a long list on its way to the footer. It shows only while focused. */
export function skipToFooter(label: string): TemplateResult {
  const skip = ({ currentTarget }: Event): void =>
    (currentTarget as Element)
      .closest("dialog")
      ?.querySelector<HTMLElement>(".foot button")
      ?.focus();
  return html`<button class="button skip" @click=${skip}>${label}</button>`;
}

export function waysIn(flow: Flow): TemplateResult {
  const choose = (event: Event): void =>
    ((event.currentTarget as Element).nextElementSibling as HTMLInputElement).click();
  const read = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const sources = chosen(input.files);
    // Otherwise choosing the same files again would fire no event.
    input.value = "";
    if (sources.length > 0) flow.read(sources);
  };
  return html`<div class="row ways-in">
    <button class="button" @click=${choose}>${icon("photo")}Choose files</button>
    <input type="file" multiple hidden @change=${read} />
    <button class="button" @click=${choose}>${icon("folder")}Choose a folder</button>
    <input type="file" webkitdirectory hidden @change=${read} />
    ${button("Use the camera", () => flow.openCamera(), "camera")}
  </div>`;
}

/** A question with two answers. The first means `true`. */
export function either(
  question: string,
  answers: [yes: string, no: string],
  value: boolean,
  set: (value: boolean) => void,
): TemplateResult {
  const answer = (label: string, means: boolean): TemplateResult =>
    html`<label class="tick">
      <input
        type="radio"
        name=${question}
        .checked=${live(value === means)}
        @change=${() => set(means)}
      />${label}
    </label>`;
  return html`<fieldset>
    <legend>${question}</legend>
    ${answer(answers[0], true)} ${answer(answers[1], false)}
  </fieldset>`;
}

/** A text field that suggests `names`. One is on show at a time. */
export function nameField(
  label: string,
  value: string,
  names: Iterable<string>,
  set: (name: string) => void,
): TemplateResult {
  return html`<label class="name-field">
      <span>${label}</span>
      <input
        type="text"
        list="known-names"
        autocomplete="off"
        .value=${value}
        @input=${(event: Event) => set((event.target as HTMLInputElement).value)}
      />
    </label>
    <datalist id="known-names">
      ${Array.from(new Set(names), (name) => html`<option value=${name}></option>`)}
    </datalist>`;
}

export function skippedList(skipped: SkippedFile[], open = false): unknown {
  if (skipped.length === 0) return nothing;
  const unlisted = skipped.length - MOST_SKIPPED_SHOWN;
  return html`<details class="skipped" ?open=${open}>
    <summary>${counted(skipped.length, "file")} skipped</summary>
    <ul tabindex="0" aria-label="Skipped files">
      ${skipped
        .slice(0, MOST_SKIPPED_SHOWN)
        .map(({ path, reason }) => html`<li><b>${path}</b> ${reasonOf(reason)}</li>`)}
      ${unlisted > 0 ? html`<li>And ${unlisted} more.</li>` : nothing}
    </ul>
  </details>`;
}
