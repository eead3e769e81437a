import type { Grouping } from "../../../worker/protocol.js";
import { ending } from "../../core/outcome.js";
import { GREY, RISING, SIGNED } from "../../core/palettes.js";
import { SOLVING, creditFor, methodLine } from "../../core/shareable.js";
import type { Figure, Panel, Shareable } from "../../core/shareable.js";
import { percent, relative } from "../../core/words.js";
import type { Recoverer } from "./recoverer.js";

type Finding = Omit<Figure, "method" | "formula">;

function split(recoverer: Recoverer): Finding | undefined {
  const { painting, separating, choices, subjects, context } = recoverer;
  const found = recoverer.separationOf();
  const before = separating.reply?.before;
  if (!found || !before || found.status === "running") return undefined;
  const { scene, picture, faces } = choices.state;
  const person = subjects.people[faces.person] ?? subjects.people[0];
  const [covered, rank] = [`${percent(painting.covered)} covered`, `Rank ${found.rank}`];
  return {
    title: `Error ${relative(found.error)}, from ${relative(before.error)}`,
    remark: { text: ending(found) },
    signs: ["=", "+"],
    panels: [
      { title: "Damaged", notation: "D", picture: painting.picture, palette: GREY, note: covered },
      { title: "Recovered", notation: "L", picture: found.lowRank, palette: GREY, note: rank },
      { title: "Damage", notation: "S", picture: found.sparse, palette: SIGNED },
    ],
    credit: creditFor(context.catalogue, [scene === "faces" ? person : picture.source]),
  };
}

function affinity(title: string, { affinity: picture, accuracy = NaN }: Grouping): Panel {
  const palette = { ...RISING, high: Math.max(...picture.data) || 1 };
  return { title, notation: "", picture, palette, note: `${percent(accuracy)} in the right group` };
}

function groups({ clustering, painting, method, context }: Recoverer): Finding | undefined {
  const [plain, cleaned] = clustering.reply?.groupings ?? [];
  if (!plain || !cleaned || [plain.status, cleaned.status].includes("running")) return undefined;
  const note = "One person a row";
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
  const { method, run, choices, stale } = recoverer;
  const finding = stale ? undefined : (split(recoverer) ?? groups(recoverer));
  if (!finding) return run.failure ? { lack: `There is no answer: ${run.failure}` } : SOLVING;
  const line = methodLine(method, choices.state.parameters[method.name] ?? {});
  return {
    key: [run.reply, method],
    figure: { ...finding, method: line, formula: method.formula },
  };
}
