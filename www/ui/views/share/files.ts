/** What can be taken away: the lab as one page, its figure and its problem. */
import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { toBase64 } from "../../core/base64.js";
import { enclose } from "../../core/pictures/enclosed.js";
import type { FileWorker } from "../../core/pictures/file-worker.js";
import { hasPictures } from "../../core/pictures/own.js";
import type { PictureStore } from "../../core/pictures/store.js";
import type { Figure, Shareable } from "../../core/shareable.js";
import type { LabState } from "../../core/state/state.js";
import { button, mainButton, note } from "../../widgets/controls.js";
import type { Exporter } from "../../widgets/exporter.js";
import { drawFigure, toPng } from "./figure.js";
import { wholePage } from "./markup.js";

function section(title: string, contents: unknown): TemplateResult {
  return html`<section class="stack">
    <h3>${title}</h3>
    ${contents}
  </section>`;
}

export function pageSection(
  exporter: Exporter,
  worker: FileWorker,
  state: LabState,
  pictures: PictureStore,
): TemplateResult {
  const { own, inUse } = pictures;
  const page = async (): Promise<string> => wholePage(state, await enclose(own, worker));
  const save = async (): Promise<void> => {
    const file = page().then((text) => new Blob([text], { type: "text/html" }));
    if (await exporter.save("occlusion-lab.html", file)) pictures.markSaved(inUse);
  };
  const carried = "Your own pictures are inside it, so whoever gets the file gets the pictures.";
  return section("The whole lab in a file", [
    note("This lab, as it is now. It works offline, and on any site that takes an HTML file."),
    hasPictures(own) ? html`<p class="caution">${carried}</p>` : "",
    html`<div class="row">
      ${mainButton("Save as one HTML file", () => void save())}
      ${button("Copy HTML", () => void exporter.copyText("The page’s HTML", page()), "copy")}
    </div>`,
  ]);
}

function figureOffer(exporter: Exporter, figure: Figure): TemplateResult {
  const canvas = drawFigure(figure);
  const words = ["The figure", figure.title, figure.remark.text, figure.method].filter(Boolean);
  // Unlike a canvas, an image can be dragged to a slide, and copied in any sandbox.
  return html`<img class="figure-preview" src=${canvas.toDataURL()} alt=${words.join(". ")} />
    <div class="row">
      ${button("Save PNG", () => void exporter.save("occlusion-lab.png", toPng(canvas)), "save")}
      ${button("Copy figure", () => void exporter.copyImage("Figure", toPng(canvas)), "copy")}
    </div>`;
}

export function figureSection(
  exporter: Exporter,
  { key, figure, lack }: Shareable,
): TemplateResult {
  return section(
    "A figure for a slide",
    figure
      ? guard(key ?? [], () => figureOffer(exporter, figure))
      : note(lack ?? "Not for this view. Recognise and Recover each have a figure."),
  );
}

function problemOffer(
  exporter: Exporter,
  worker: FileWorker,
  { contents, arrays }: NonNullable<Shareable["problem"]>,
): TemplateResult {
  const archive = async (): Promise<Blob> => new Blob([await worker.ask("npz", arrays())]);
  const python = async (): Promise<string> => {
    const bytes = `base64.b64decode("${await toBase64(await archive())}")`;
    return `import base64, io, numpy; problem = numpy.load(io.BytesIO(${bytes}))\n`;
  };
  return html`${note(`For NumPy: ${contents}.`)}
    <div class="row">
      ${button("Save .npz", () => void exporter.save("occlusion-lab.npz", archive()), "save")}
      ${button("Copy as Python", () => void exporter.copyText("Python", python()), "copy")}
    </div>`;
}

export function problemSection(
  exporter: Exporter,
  worker: FileWorker,
  { problem, lack }: Shareable,
): TemplateResult {
  return section(
    "The problem, for homework",
    problem
      ? problemOffer(exporter, worker, problem)
      : note(lack ?? "Not for this view. Recognise and Recover each have a problem to save."),
  );
}
