import { html, type TemplateResult } from "lit";
import { menu, onChoice, option, slider } from "../controls.js";
import { percent } from "../format.js";
import { icon } from "../icons.js";
import { sliceOf } from "../store.js";
import type { Recoverer } from "./recoverer.js";
import { LARGEST_CROWD, MOST_RANK, type SceneName } from "./state.js";

function pictureChoices({ choices, subjects }: Recoverer): TemplateResult {
  const picture = sliceOf(choices, "picture");
  const { source, rank } = picture.state;
  const entry = (name: string): TemplateResult =>
    option(name, name, source ?? subjects.samples[0]?.title ?? "");
  return html`<select
      aria-label="Picture"
      @change=${onChoice((source) => picture.update({ source }))}
    >
      ${subjects.samples.map(({ title }) => entry(title))}
      <optgroup label="Faces">${subjects.people.map(entry)}</optgroup>
    </select>
    ${slider({ label: "Cut to rank", text: String(rank), min: 1, max: MOST_RANK, step: 1, value: rank, set: (rank, pace) => picture.update({ rank }, pace) })}`;
}

function faceChoices({ choices, subjects }: Recoverer): TemplateResult {
  const faces = sliceOf(choices, "faces");
  const people = subjects.people.map((label, index): [string, string] => [String(index), label]);
  return html`${menu("Person", people, String(faces.state.person), (index) => faces.update({ person: Number(index) }))}
    <p class="note">Each photo is one column of the matrix.</p>`;
}

function clusterChoices({ choices }: Recoverer): TemplateResult {
  const clusters = sliceOf(choices, "clusters");
  const { people, block, draw } = clusters.state;
  return html`${slider({ label: "People", text: String(people), min: 2, max: LARGEST_CROWD, step: 1, value: people, set: (people, pace) => clusters.update({ people }, pace) })}
    ${slider({ label: "Blocks", text: percent(block), min: 0, max: 0.4, step: 0.01, value: block, set: (block, pace) => clusters.update({ block }, pace) })}
    <button class="button" @click=${() => clusters.update({ draw: draw + 1 })}>
      ${icon("shuffle")} Other people
    </button>`;
}

const SCENES: Record<SceneName, { title: string; controls: typeof pictureChoices }> = {
  picture: { title: "One picture", controls: pictureChoices },
  faces: { title: "One person", controls: faceChoices },
  clusters: { title: "A crowd", controls: clusterChoices },
};

/** Chooses the scene, and what it shows. */
export function sceneBar(recoverer: Recoverer): TemplateResult {
  const { choices } = recoverer;
  const chip = (scene: SceneName): TemplateResult =>
    html`<button
      class="chip"
      aria-pressed=${scene === choices.state.scene}
      @click=${() => choices.update({ scene })}
    >
      ${SCENES[scene].title}
    </button>`;
  return html`<div class="scene-bar" part="scenes">
    <div class="scenes" role="group" aria-label="Scene">
      ${(Object.keys(SCENES) as SceneName[]).map(chip)}
    </div>
    <div class="scene-choices">${SCENES[choices.state.scene].controls(recoverer)}</div>
  </div>`;
}
