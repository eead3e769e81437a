import { html, type TemplateResult } from "lit";
import { sliceOf } from "../../core/slice.js";
import { LARGEST_CROWD, MOST_RANK, type SceneName } from "../../core/state/recover.js";
import { percent } from "../../core/words.js";
import { button, chip, menu, onValue, option, sliderFor } from "../../widgets/controls.js";
import type { Recoverer } from "./recoverer.js";

function pictureChoices({ choices, subjects }: Recoverer): TemplateResult {
  const picture = sliceOf(choices, "picture");
  const { source } = picture.state;
  const entry = (name: string): TemplateResult =>
    option(name, name, source ?? subjects.samples[0]?.title ?? "");
  return html`<select
      aria-label="Picture"
      @change=${onValue((source) => picture.update({ source }))}
    >
      ${subjects.samples.map(({ title }) => entry(title))}
      <optgroup label="Faces">${subjects.people.map(entry)}</optgroup>
    </select>
    ${sliderFor(picture, "rank", { label: "Cut to rank", min: 1, max: MOST_RANK })}`;
}

function faceChoices({ choices, subjects }: Recoverer): TemplateResult {
  const faces = sliceOf(choices, "faces");
  const people = subjects.people.map((label, index): [string, string] => [String(index), label]);
  return html`${menu("Person", people, String(faces.state.person), (index) => faces.update({ person: Number(index) }))}
    <p class="note">Each photo is one column of the matrix.</p>`;
}

function clusterChoices({ choices }: Recoverer): TemplateResult {
  const clusters = sliceOf(choices, "clusters");
  return html`${sliderFor(clusters, "people", { label: "People", min: 2, max: LARGEST_CROWD })}
  ${sliderFor(clusters, "block", { label: "Blocks", inWords: percent, min: 0, max: 0.4, step: 0.01 })}
  ${button("Other people", () => clusters.update({ draw: clusters.state.draw + 1 }), "shuffle")}`;
}

const SCENES: Record<SceneName, { title: string; controls: typeof pictureChoices }> = {
  picture: { title: "One picture", controls: pictureChoices },
  faces: { title: "One person", controls: faceChoices },
  clusters: { title: "A crowd", controls: clusterChoices },
};

/** Chooses the scene, and what it shows. */
export function sceneBar(recoverer: Recoverer): TemplateResult {
  const { choices } = recoverer;
  const choice = (scene: SceneName): TemplateResult =>
    chip(SCENES[scene].title, scene === choices.state.scene, () => choices.update({ scene }));
  return html`<div class="scene-bar" part="scenes">
    <div class="scenes" role="group" aria-label="Scene">
      ${(Object.keys(SCENES) as SceneName[]).map(choice)}
    </div>
    <div class="scene-choices">${SCENES[choices.state.scene].controls(recoverer)}</div>
  </div>`;
}
