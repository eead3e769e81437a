/** D, L and S as three pictures, in each scene's own words. */
import type { Picture } from "../../../api/core.js";
import type { Palette } from "../../../api/pictures.js";
import type { Separation } from "../../../worker/protocol.js";
import { GREY, RISING, SIGNED } from "../../core/palettes.js";
import { frameAt } from "../../core/video.js";
import { counted, relative } from "../../core/words.js";
import type { Recoverer } from "./recoverer.js";

/** A matrix is drawn from at most this many of its rows and columns. */
const MOST_SIDE = 400;
/** As in the phase diagrams. */
const SOLVED_BELOW = 1e-4;

export interface Panels {
  titles: [given: string, lowRank: string, sparse: string];
  given: Picture;
  lowRank?: Picture;
  sparse?: Picture;
  /** Of D and L, and of S. */
  palettes: [Palette, Palette];
}

const thinnedOnes = new WeakMap<Picture, Picture>();

function thinned(matrix: Picture): Picture {
  const [width, height] = [matrix.width, matrix.height].map((side) => Math.min(side, MOST_SIDE));
  const entry = (_: unknown, at: number): number => {
    const row = Math.floor((Math.floor(at / width) * matrix.height) / height);
    return matrix.data[row * matrix.width + Math.floor(((at % width) * matrix.width) / width)];
  };
  const made = thinnedOnes.get(matrix) ?? {
    width,
    height,
    data: Float32Array.from({ length: width * height }, entry),
  };
  thinnedOnes.set(matrix, made);
  return made;
}

const ranges = new WeakMap<Picture, Panels["palettes"]>();

/** They span the middle nine tenths of the entries, so that outliers do not wash out the rest. */
function palettesFor(matrix: Picture): Panels["palettes"] {
  if (!ranges.has(matrix)) {
    const known = matrix.data.filter((entry) => !isNaN(entry)).sort();
    const [low = 0, high = 0] = [0.05, 0.95].map(
      (share) => known[Math.floor(share * known.length)],
    );
    const reach = Number((high - low || Math.abs(low) || 1).toPrecision(2));
    ranges.set(matrix, [
      { ...RISING, low, high: low + reach },
      { ...SIGNED, low: -reach, high: reach },
    ]);
  }
  return ranges.get(matrix) as Panels["palettes"];
}

/** `frame` counts only where there are frames. */
export function panelsOf(recoverer: Recoverer, found: Separation | undefined, frame = 0): Panels {
  const { scene } = recoverer.choices.state;
  const { frames } = recoverer.subject;
  const shown = (
    show: (matrix: Picture) => Picture,
  ): Pick<Panels, "given" | "lowRank" | "sparse"> => ({
    given: show(recoverer.painting.picture),
    lowRank: found && show(found.lowRank),
    sparse: found && show(found.sparse),
  });
  if (scene === "matrix") {
    const parts = shown(thinned);
    return {
      titles: ["Matrix", "Low rank", "Errors"],
      ...parts,
      palettes: palettesFor(parts.given),
    };
  }
  if (!frames)
    return {
      titles: ["Damaged", "Recovered", "Damage"],
      ...shown((whole) => whole),
      palettes: [GREY, SIGNED],
    };
  return {
    titles:
      scene === "video"
        ? ["Video", "Background", "What moves"]
        : ["Photo", "Shared", "Shadows, glints"],
    ...shown((matrix) => frameAt(frames, matrix, frame)),
    // Shadows are fainter than paint.
    palettes: [GREY, { ...SIGNED, low: -100, high: 100 }],
  };
}

/** Nothing is claimed where there is no truth. */
export function errorWords(
  { separating, choices }: Recoverer,
  found: Separation | undefined,
): string {
  if (found?.error === undefined) return "";
  if (choices.state.scene === "matrix" && found.status !== "running")
    return `${found.error < SOLVED_BELOW ? "Solved" : "Not solved"}: error ${relative(found.error)}`;
  const before = separating.reply?.before.error;
  return `Error ${relative(found.error)}${before === undefined ? "" : `, from ${relative(before)}`}`;
}

/** Noise gives real data a high rank, of which little matters. */
export function largeLayers({ singularValues: values }: Separation): string {
  return `${counted(values.filter((value) => value > values[0] / 100).length, "layer")} over 1% of the first`;
}
