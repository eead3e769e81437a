import { html, type TemplateResult } from "lit";
import { BARE, PARTS, PART_NAMES, type PartName } from "../../core/state/parts.js";
import type { LabState, ViewName } from "../../core/state/state.js";
import { chip, tick } from "../../widgets/controls.js";

type Preset = [label: string, hide: PartName[]];

/** None of them decides on the lesson's answer. */
function presets(view: ViewName): Preset[] {
  return [
    ["Everything", []],
    ["No header", ["header"]],
    view === "lesson"
      ? ["This step alone", ["header", "steps"]]
      : ["Paint surface and verdict", BARE],
  ];
}

/** The choice of what the shared lab leaves out. */
export function audience(
  { hide, view }: LabState,
  set: (hide: PartName[]) => void,
): TemplateResult {
  const answer = hide.filter((part) => part === "answer");
  const preset = ([label, parts]: Preset): TemplateResult => {
    const isChosen =
      parts.length + answer.length === hide.length && parts.every((part) => hide.includes(part));
    return chip(label, isChosen, () => set([...parts, ...answer]));
  };
  const show = (part: PartName, shown: boolean): void =>
    set(shown ? hide.filter((each) => each !== part) : [...hide, part]);
  const hidden = hide.length > 0 ? ` (${hide.length} hidden)` : "";
  return html`<section class="stack audience">
    <div class="row" role="group" aria-labelledby="share-audience">
      <h3 id="share-audience">Your audience sees</h3>
      ${presets(view).map(preset)}
      ${tick("Hide the lesson’s answer", answer.length > 0, (on) => show("answer", !on))}
    </div>
    <details>
      <summary>Choose part by part${hidden}</summary>
      <div class="part-list" role="group" aria-label="Parts to show">
        ${PART_NAMES.map((part) => tick(PARTS[part], !hide.includes(part), (on) => show(part, on)))}
      </div>
    </details>
  </section>`;
}
