/** What can be taken away: the lab as one page, its figure and its problem. */
import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { SolvedProblem } from "../../worker/npz.js";
import { toBase64 } from "../base64.js";
import { button, mainButton } from "../dialog-controls.js";
import type { OwnPictures } from "../own-pictures.js";
import type { Darkroom } from "../pictures/darkroom.js";
import type { LabState } from "../state.js";
import type { Courier } from "./courier.js";
import { enclose } from "./enclosed.js";
import type { Exhibit } from "./exhibit.js";
import { drawFigure, toPng, type Figure } from "./figure.js";
import { wholePage } from "./markup.js";
import { hasPictures } from "./portable.js";

/** What lasts as long as the dialog is open. */
export interface Errand {
  courier: Courier;
  room: Darkroom;
}

function section(title: string, contents: unknown): TemplateResult {
  return html`<section class="stack">
    <h3>${title}</h3>
    ${contents}
  </section>`;
}

const note = (words: string): TemplateResult => html`<p class="note">${words}</p>`;

export function pageSection(
  { courier, room }: Errand,
  state: LabState,
  own: OwnPictures,
  saved: () => void,
): TemplateResult {
  const page = async (): Promise<string> => wholePage(state, await enclose(own, room));
  const save = async (): Promise<void> => {
    const file = page().then((text) => new Blob([text], { type: "text/html" }));
    if (await courier.save("occlusion-lab.html", file)) saved();
  };
  const carried = "Your own pictures are inside it, so whoever gets the file gets the pictures.";
  return section("The whole lab in a file", [
    note("This lab, as it is now. It works offline, and on any site that takes an HTML file."),
    hasPictures(own) ? html`<p class="caution">${carried}</p>` : "",
    html`<div class="row">
      ${mainButton("Save as one HTML file", () => void save())}
      ${button("Copy HTML", () => void courier.copyText("The page’s HTML", page()), "copy")}
    </div>`,
  ]);
}

function figureOffer(courier: Courier, figure: Figure): TemplateResult {
  const canvas = drawFigure(figure);
  const words = ["The figure", figure.title, figure.remark.text, figure.method].filter(Boolean);
  // Unlike a canvas, an image can be dragged to a slide, and copied in any sandbox.
  return html`<img class="figure-preview" src=${canvas.toDataURL()} alt=${words.join(". ")} />
    <div class="row">
      ${button("Save PNG", () => void courier.save("occlusion-lab.png", toPng(canvas)), "save")}
      ${button("Copy figure", () => void courier.copyImage("Figure", toPng(canvas)), "copy")}
    </div>`;
}

export function figureSection({ courier }: Errand, { key, figure, lack }: Exhibit): TemplateResult {
  return section(
    "A figure for a slide",
    figure
      ? guard(key ?? [], () => figureOffer(courier, figure))
      : note(lack ?? "Not for this view. Recognise and Recover each have a figure."),
  );
}

function problemOffer({ courier, room }: Errand, problem: SolvedProblem): TemplateResult {
  const archive = async (): Promise<Blob> => new Blob([await room.ask("npz", problem)]);
  const python = async (): Promise<string> => {
    const bytes = `base64.b64decode("${await toBase64(await archive())}")`;
    return `import base64, io, numpy; problem = numpy.load(io.BytesIO(${bytes}))\n`;
  };
  return html`${note("For NumPy: every picture of the gallery A, its labels, the face Y and the answer x.")}
    <div class="row">
      ${button("Save .npz", () => void courier.save("occlusion-lab.npz", archive()), "save")}
      ${button("Copy as Python", () => void courier.copyText("Python", python()), "copy")}
    </div>`;
}

export function problemSection(errand: Errand, { problem, lack }: Exhibit): TemplateResult {
  return section(
    "The problem, for homework",
    problem
      ? problemOffer(errand, problem)
      : note(lack ?? "Not for this view. Recognise has a problem to save."),
  );
}
