import { html, nothing, type TemplateResult } from "lit";
import { sliceOf } from "../../core/slice.js";
import { takesPictures } from "../../core/state/parts.js";
import {
  LARGEST_CROWD,
  MOST_RANK,
  PLANTED,
  SCENE_NAMES,
  type SceneName,
} from "../../core/state/recover.js";
import { counted, percent } from "../../core/words.js";
import {
  button,
  chip,
  fileButton,
  menu,
  note,
  onValue,
  option,
  sliderFor,
  tick,
} from "../../widgets/controls.js";
import { facesSwitch } from "../../widgets/faces-switch.js";
import { NINE } from "./people.js";
import type { Recoverer } from "./recoverer.js";
import { FACES_EACH } from "./subjects.js";

function pictureChoices({ choices, subjects }: Recoverer): unknown {
  const picture = sliceOf(choices, "picture");
  const { source, isCut, knowsPaint } = picture.state;
  const entry = (name: string): TemplateResult =>
    option(name, name, source ?? subjects.samples[0]?.title ?? "");
  return html`<select
      aria-label="Picture"
      @change=${onValue((source) => picture.update({ source }))}
    >
      ${subjects.samples.map(({ title }) => entry(title))}
      <optgroup label="Faces">
        ${subjects.people.snapshots.map(({ label }) => entry(label))}
      </optgroup>
    </select>
    ${tick("As it is", !isCut, (isWhole) => picture.update({ isCut: !isWhole }))}
    ${sliderFor(picture, "rank", { label: "Cut to rank", min: 1, max: MOST_RANK, disabled: !isCut })}
    ${tick("Tell it where the paint is", knowsPaint, (knowsPaint) => picture.update({ knowsPaint }))}`;
}

function faceChoices({ choices, people, person, subject, context }: Recoverer): unknown {
  const faces = sliceOf(choices, "faces");
  const names = people.map(({ label }, index): [string, string] => [String(index), label]);
  const [count, isOwn] = [subject.frames?.matrix.width ?? NINE, person.kind === "own"];
  const what =
    person.kind === "studio" ? `One photo under ${count} simulated lamps` : counted(count, "photo");
  return [
    people[0].kind === "own" ? nothing : facesSwitch(context.store, context.catalogue),
    menu("Person", names, String(people.indexOf(person)), (index) =>
      faces.update({ person: Number(index) }),
    ),
    isOwn && person.photos().length >= NINE
      ? tick("Paint on nine", !faces.state.all, (paints) => faces.update({ all: !paints }))
      : nothing,
    note(
      count > 1
        ? `${what}, each a column of the matrix.`
        : "One photo has nothing to be compared with. Bring more.",
    ),
  ];
}

function videoChoices({ choices, subject, intake, context }: Recoverer): unknown {
  const { clip } = context.pictures.brought;
  const isOwn = !!clip && choices.state.video.isOwn;
  const { width, height, matrix } = subject.frames ?? {};
  const show = (isOwn: boolean) => (): void => choices.update({ video: { isOwn } });
  return [
    clip ? [chip("Drawn", !isOwn, show(false)), chip(clip.name, isOwn, show(true))] : nothing,
    takesPictures(context.store.state.hide)
      ? fileButton("Your video", "video/*", intake.take)
      : nothing,
    note(
      `${isOwn ? "Reduced to" : "A drawn clip:"} ${matrix?.width} frames of ${width} × ${height}. The camera must stand still.`,
    ),
  ];
}

function matrixChoices({ choices, intake, context }: Recoverer): unknown {
  const matrix = sliceOf(choices, "matrix");
  const own = context.pictures.brought.matrix;
  const isOwn = !!own && matrix.state.isOwn;
  const show = (isOwn: boolean) => (): void => matrix.update({ isOwn });
  const knob = (key: keyof typeof PLANTED, label: string, unit = ""): TemplateResult =>
    sliderFor(matrix, key, {
      label,
      inWords: (value) => value + unit,
      min: PLANTED[key][0],
      max: PLANTED[key][1],
    });
  return [
    own ? [chip("Planted", !isOwn, show(false)), chip(own.name, isOwn, show(true))] : nothing,
    isOwn
      ? nothing
      : [knob("rank", "Rank"), knob("outliers", "Outliers", "%"), knob("missing", "Missing", "%")],
    takesPictures(context.store.state.hide)
      ? fileButton("Your matrix", ".npy,.npz,.mat,.csv,.tsv,.txt,.dat", intake.take)
      : nothing,
  ];
}

function clusterChoices({ choices, subjects }: Recoverer): unknown {
  const clusters = sliceOf(choices, "clusters");
  return [
    sliderFor(clusters, "people", {
      label: "People",
      min: 2,
      max: Math.min(LARGEST_CROWD, subjects.crowd.length),
      inWords: (count) => String(Math.min(count, subjects.crowd.length)),
    }),
    sliderFor(clusters, "block", {
      label: "Blocks",
      inWords: percent,
      min: 0,
      max: 0.4,
      step: 0.01,
    }),
    button("Other people", () => clusters.update({ draw: clusters.state.draw + 1 }), "shuffle"),
    subjects.isCrowdBorrowed
      ? note(
          `These are built-in people: a crowd needs two of yours with ${FACES_EACH} photos each.`,
        )
      : nothing,
  ];
}

const SCENES: Record<SceneName, { title: string; controls: typeof pictureChoices }> = {
  picture: { title: "One picture", controls: pictureChoices },
  video: { title: "A video", controls: videoChoices },
  faces: { title: "One person", controls: faceChoices },
  clusters: { title: "A crowd", controls: clusterChoices },
  matrix: { title: "A matrix", controls: matrixChoices },
};

/** Chooses the scene, and what it shows. */
export function sceneBar(recoverer: Recoverer): TemplateResult {
  const { choices } = recoverer;
  const choice = (scene: SceneName): TemplateResult =>
    chip(SCENES[scene].title, scene === choices.state.scene, () =>
      choices.update({ scene, frame: null }),
    );
  return html`<div class="scene-bar" part="scenes">
    <div class="scenes" role="group" aria-label="Scene">${SCENE_NAMES.map(choice)}</div>
    <div class="scene-choices">${SCENES[choices.state.scene].controls(recoverer)}</div>
  </div>`;
}
