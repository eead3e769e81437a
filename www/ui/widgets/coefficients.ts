import { html, type TemplateResult } from "lit";
import type { LabelledPicture } from "../../api/core.js";
import type { Answer } from "../../worker/protocol.js";
import { total } from "../core/values.js";
import { measured, percent } from "../core/words.js";
import { bars, plot } from "./charts/plot.js";
import { linearScale, type Tick } from "./charts/scale.js";
import { photo } from "./picture.js";

/** Wider than a photo's own place, or hundreds of bars would be too thin to see. */
const BAR_WIDTH = 1.6;

interface Weighted extends LabelledPicture {
  index: number;
  weight: number;
}

function winnerOf(answer: Answer): string | undefined {
  return answer.hasEvidence ? answer.label : undefined;
}

export function coefficientChart(answer: Answer, gallery: LabelledPicture[]): TemplateResult {
  const [atoms, winner] = [weigh(answer, gallery), winnerOf(answer)];
  const weights = atoms.map(({ weight }) => weight).filter(Number.isFinite);
  const points = (won: boolean): [number, number][] =>
    atoms
      .filter(({ label, weight }) => weight !== 0 && (label === winner) === won)
      .map(({ index, weight }) => [index, weight]);
  const own = points(true);
  const middle = own[Math.floor(own.length / 2)];
  const ticks: Tick[] = middle && winner ? [{ value: middle[0], label: winner }] : [];
  const share = total(own.map(([, weight]) => weight)) / total(weights) || 0;
  const used = weights.filter((weight) => weight !== 0).length;
  const carried = winner ? `, and ${winner}’s carry ${percent(share)} of its weight` : "";
  return plot({
    description: `Coefficients. ${used} of the ${atoms.length} gallery photos are in the mix${carried}.`,
    x: { ...linearScale(-1, atoms.length), ticks },
    y: linearScale(Math.min(0, ...weights), Math.max(0, ...weights) || 1),
    xTitle: `${atoms.length} gallery photos, person by person`,
    marks: (axes) => [
      bars(axes, points(false), "quiet", BAR_WIDTH),
      bars(axes, own, "strong", BAR_WIDTH),
    ],
  });
}

function weigh({ coefficients }: Answer, gallery: LabelledPicture[]): Weighted[] {
  return gallery.map((atom, index) => ({ ...atom, index, weight: coefficients[index] ?? 0 }));
}

export function heaviestPhotos(
  answer: Answer,
  gallery: LabelledPicture[],
  count: number,
  order: "by weight" | "in order" = "by weight",
): TemplateResult {
  const shown = weigh(answer, gallery)
    .filter(({ weight }) => Math.abs(weight) > 0)
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
    .slice(0, count)
    .sort((a, b) => (order === "in order" ? a.index - b.index : 0));
  const item = ({ label, image, weight }: Weighted): TemplateResult =>
    html`<li class=${label === winnerOf(answer) ? "winner" : ""}>
      ${photo(image, `A photo of ${label}`)}<b>${measured(weight)}</b><span>${label}</span>
    </li>`;
  return html`<ol class="heaviest" aria-label="The heaviest photos">
    ${shown.map(item)}
  </ol>`;
}
