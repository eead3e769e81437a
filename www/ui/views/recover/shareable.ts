import type { SolvedProblem } from "../../../worker/npz.js";
import type { Grouping } from "../../../worker/protocol.js";
import { tileSize, toMatrix, withGaps } from "../../../worker/sheet.js";
import { ending } from "../../core/outcome.js";
import { GREY, RISING } from "../../core/palettes.js";
import { SOLVING, creditFor, methodLine } from "../../core/shareable.js";
import type { Figure, Panel, Shareable } from "../../core/shareable.js";
import { percent } from "../../core/words.js";
import { errorWords, panelsOf } from "./panels.js";
import type { Recoverer } from "./recoverer.js";

const CANCELLED: Shareable = { lack: "The run was cancelled. Press Run again for an answer." };

type Finding = Omit<Figure, "method" | "formula">;

function split(recoverer: Recoverer, frame: number): Finding | undefined {
  const { painting, subject, context, paintedScene } = recoverer;
  const found = recoverer.separationOf();
  const { titles, given, lowRank, sparse, palettes } = panelsOf(recoverer, found, frame);
  if (!found || !lowRank || !sparse || found.status === "running") return undefined;
  const covered = paintedScene
    ? `${percent(painting.covered)} covered${recoverer.cover ? ", and known to be" : ""}`
    : "";
  return {
    title: errorWords(recoverer, found) || "Low rank plus sparse",
    remark: { text: ending(found) },
    signs: ["=", "+"],
    panels: [
      { title: titles[0], notation: "D", picture: given, palette: palettes[0], note: covered },
      {
        title: titles[1],
        notation: "L",
        picture: lowRank,
        palette: palettes[0],
        note: `Rank ${found.rank}`,
      },
      { title: titles[2], notation: "S", picture: sparse, palette: palettes[1] },
    ],
    credit: creditFor(context.catalogue, subject.labels ?? []),
  };
}

/** The matrices as the solver saw them, and its answer. */
export function solvedProblem(recoverer: Recoverer): SolvedProblem {
  const { painting, cover, subject, method, context } = recoverer;
  const { grid, frames, original, labels = [] } = subject;
  const found = recoverer.separationOf();
  const seen = cover ? withGaps(painting.picture, cover) : painting.picture;
  const [D, L, S, truth] = [seen, found?.lowRank, found?.sparse, original].map(
    (each) => each && toMatrix(each, grid),
  );
  const [width, height] = grid ? tileSize(seen, grid) : [frames?.width, frames?.height];
  const { method: name, ...parameters } = recoverer.optionsOf(method);
  return {
    matrices: { D, L, S, truth },
    labels: recoverer.clustering.asked?.labels,
    facts: {
      method: name,
      parameters: JSON.stringify(parameters),
      rank: found?.rank,
      width,
      height,
      credit: creditFor(context.catalogue, labels),
    },
  };
}

function affinity(title: string, { affinity: picture, accuracy = NaN }: Grouping): Panel {
  const palette = { ...RISING, high: Math.max(...picture.data) || 1 };
  return { title, notation: "", picture, palette, note: `${percent(accuracy)} in the right group` };
}

function groups({ clustering, painting, method, context }: Recoverer): Finding | undefined {
  const [plain, cleaned] = clustering.reply?.groupings ?? [];
  if (!plain || !cleaned || [plain.status, cleaned.status].includes("running")) return undefined;
  const note = "Each face is a column of D";
  return {
    title: "Who is who?",
    remark: { text: "An affinity is light where two faces seem alike" },
    signs: [],
    panels: [
      { title: "Faces", notation: "D", picture: painting.picture, palette: GREY, note },
      affinity("Without cleaning", plain),
      affinity(`Cleaned by ${method.short}`, cleaned),
    ],
    credit: creditFor(context.catalogue, clustering.asked?.labels ?? []),
  };
}

export function shareableRecovery(recoverer: Recoverer): Shareable {
  const { method, run, choices, stale, subject } = recoverer;
  const count = subject.frames?.matrix.width ?? 1;
  const frame = Math.min(choices.state.frame ?? count >> 1, count - 1);
  const finding = stale ? undefined : (split(recoverer, frame) ?? groups(recoverer));
  if (!finding && run.failure) return { lack: `There is no answer: ${run.failure}` };
  if (!finding) return run.status === "cancelled" && !stale ? CANCELLED : SOLVING;
  const line = methodLine(method, choices.state.parameters[method.name] ?? {});
  return {
    key: [run.reply, method, frame],
    figure: { ...finding, method: line, formula: method.formula },
    problem: {
      contents: `the matrix D${recoverer.separationOf() ? ", its parts L and S, and the truth if there is one" : ", with a column for each face, and their labels"}`,
      arrays: () => solvedProblem(recoverer),
    },
  };
}
