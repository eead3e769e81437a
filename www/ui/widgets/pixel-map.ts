import { html, nothing, type TemplateResult } from "lit";
import type { PixelMap } from "../../api/core.js";
import type { Palette } from "../../api/pictures.js";
import { FALLING, RISING, gradientOf } from "../core/palettes.js";
import { canvas } from "./picture.js";

interface Look {
  title: string;
  meaning: string;
  /** The words for 0 and 1. */
  ends: [string, string];
  palette: Palette;
}

/** In each of them, dark is what the answer does not rest on. */
const LOOKS: Record<PixelMap["kind"], Look> = {
  weights: {
    title: "Weights",
    meaning: "How far the fit trusts each pixel",
    ends: ["ignored", "trusted"],
    palette: RISING,
  },
  occlusion: {
    title: "Occlusion",
    meaning: "Where it thinks the face is covered",
    ends: ["clear", "covered"],
    palette: FALLING,
  },
  votes: {
    title: "Votes",
    meaning: "Which parts vote for the winner",
    ends: ["none", "most"],
    palette: RISING,
  },
};

/** What a method made of each pixel, with its caption and key. `context` tells copies apart. */
export function pixelMap(
  map: PixelMap | undefined,
  context: string,
): TemplateResult | typeof nothing {
  if (!map) return nothing;
  const { title, meaning, ends, palette } = LOOKS[map.kind];
  return html`<figure class="pixel-map" part="pixel-map" title=${meaning}>
    <figcaption><b>${title}</b></figcaption>
    ${canvas(map.picture, palette, `${title} ${context}`)}
    <div class="map-key">
      <span class="ramp" .style=${gradientOf(palette)}></span>
      <span>${ends[0]}</span><span>${ends[1]}</span>
    </div>
    <p class="note">${meaning}</p>
  </figure>`;
}
