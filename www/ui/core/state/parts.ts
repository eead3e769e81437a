/** What a lecturer can hide, or style with `::part()`, and what each is called in "Share". */
export const PARTS = {
  header: "The whole header",
  title: "The title",
  tabs: "All the tabs",
  "tab-recognise": "The Recognise tab",
  "tab-recover": "The Recover tab",
  "tab-measure": "The Measure tab",
  "tab-lesson": "The Lesson tab",
  faces: "Choosing a face",
  gallery: "The choice of gallery",
  live: "Live",
  "full-screen": "Full screen",
  pictures: "Your pictures",
  share: "Share",
  reconstruction: "The reconstruction",
  residual: "The residual",
  "pixel-map": "The map of weights or votes",
  verdict: "The verdict",
  restored: "The restored face",
  ranking: "The closest people",
  toolbar: "The whole toolbar",
  tools: "The choice of tool",
  "tool-settings": "The tool’s settings",
  history: "Undo, redo and clear",
  method: "The method’s panel",
  "method-menu": "The choice of method",
  parameter: "The method’s slider",
  compare: "The compare row",
  why: "Why, and the settings",
  scenes: "Recover’s choice of picture",
  recovered: "The recovered picture",
  spectra: "Recover’s singular values",
  setup: "Measure’s choices",
  csv: "Measure’s CSV buttons",
  steps: "The lesson’s steps",
  answer: "The lesson’s answer",
  footer: "The footer",
};

export type PartName = keyof typeof PARTS;

export const PART_NAMES = Object.keys(PARTS) as PartName[];

/** Hiding these leaves a paint surface with its history and its answer, or one step of the lesson. */
export const BARE: PartName[] = [
  "header",
  "reconstruction",
  "residual",
  "pixel-map",
  "ranking",
  "tools",
  "tool-settings",
  "method",
  "compare",
  "why",
  "scenes",
  "spectra",
  "steps",
];

export function takesPictures(hide: PartName[]): boolean {
  return !hide.includes("pictures") && !hide.includes("header");
}
