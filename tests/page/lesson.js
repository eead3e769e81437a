import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { importSource } from "../support/source.js";

const {
  Gallery,
  RANGES,
  STEPS,
  Studio,
  facesOf,
  Workspace,
  isRight,
  openingLesson,
  startJob,
  treated,
  treatmentOf,
} = await importSource(
  ...["jobs", "treatment", "workspace"].map((name) => `worker/${name}`),
  ...["index", "step"].map((name) => `ui/views/lesson/steps/${name}`),
  "ui/core/state/lesson",
);

const read = (path) => Gallery.fromFiles([{ path, bytes: readFileSync(`faces/${path}`) }]);
const studio = new Studio(readFileSync("faces/studio.zip"));
const galleries = { snapshots: read("gallery.zip"), studio: studio.gallery() };
const probes = read("probes.zip").pictures();
const catalogue = {
  builtIn: { atoms: galleries.snapshots.pictures(), probes },
  builtInStudio: {
    atoms: galleries.studio.pictures(),
    probes: studio
      .probes()
      .map(({ label }, at) => ({ label, under: (lamp) => studio.probe(at, lamp) })),
  },
};
const lastReply = (channel, request) =>
  [...startJob(channel, request, new Workspace((name) => galleries[name]))].findLast(
    (reply) => typeof reply === "object",
  );

function markup(content) {
  if (Array.isArray(content)) return content.map(markup).join(" ");
  if (content?.strings) return String.raw({ raw: content.strings }, ...content.values.map(markup));
  return ["string", "number"].includes(typeof content) ? String(content) : "";
}

const rates = new Map();

/** One step of the lesson, with its own words and figures and the worker's own jobs. */
export class Lesson {
  /** @param {number} number */
  constructor(number) {
    this.step = STEPS[number - 1];
    this.state = openingLesson(number);
    this.set({});
  }

  set(changes) {
    const { shuffle, seed } = Object.assign(this.state, changes);
    const treatment = (this.treatment = treatmentOf(this.step, this.state));
    const shuffling = shuffle === "none" ? undefined : [shuffle, seed];
    const { faces, probe, atoms } = facesOf(this.step, this.state, catalogue);
    [this.probe, this.atoms] = [probe, atoms];
    this.solved = treatment
      ? lastReply("example", { faces, probe, treatment, shuffling })
      : { answers: [] };
    const exercise = this.step.exercise?.(this.state);
    if (exercise) this.solved.exercise = lastReply("exercise", exercise);
    return this;
  }

  get words() {
    const { story, task, afterword, question, answer } = this.step;
    const figures = this.step.figures({ state: this.state, atoms: this.atoms, ...this.solved });
    return markup([story, task, afterword, question, answer, figures])
      .replace(/<[^>]*>/g, " ")
      .replace(/\s+/g, " ");
  }

  /** The exercise at each of a slider's positions. */
  sweep(knob, step) {
    const [least, most] = RANGES[knob];
    return Array.from({ length: Math.round((most - least) / step) + 1 }, (_, at) => {
      const value = Number((least + at * step).toFixed(2));
      return { value, ...this.set({ [knob]: value }).solved.exercise };
    });
  }

  /** In percent. */
  get covered() {
    return Math.round(100 * treated(this.probe.image, this.treatment).covered);
  }

  /** The largest singular value's share of their sum, in percent. */
  get largest() {
    return this.numbers(/The largest is (\d+)%/g)[0];
  }

  /** For each method: its verdict on this face, and how many of all the faces it got right. */
  results() {
    const { treatment, probe } = this;
    const { stranger: strangers, ...options } = treatment;
    const key = JSON.stringify(treatment);
    if (!rates.has(key))
      rates.set(key, lastReply("rate", { probes, options: { ...options, strangers } }));
    return this.solved.answers.map((answer, at) => ({
      right: isRight(answer, probe.label, treatment),
      sure: answer.confident,
      rate: rates.get(key).charts[0].series[at].points[0].right,
    }));
  }

  /** What `pattern` captures from the step's words. */
  numbers(pattern) {
    return Array.from(this.words.matchAll(pattern), ([, text]) => Number(text.replaceAll(",", "")));
  }

  /** Ties a check to the claim that it tests, so that neither can change alone. */
  claims(claim, holds, evidence) {
    assert.ok(this.words.includes(claim), `the step no longer says "${claim}"`);
    assert.ok(holds, `"${claim}" is not borne out by ${JSON.stringify(evidence)}`);
  }
}
