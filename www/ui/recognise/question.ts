import { paint, samplePictures } from "../../api/core.js";
import type { Method, Painting, Picture } from "../../api/core.js";
import type { Problem } from "../../worker/protocol.js";
import { methodNamed, probeAt, type Catalogue } from "../catalogue.js";
import { optionsFor } from "../method/options.js";
import { PROBLEM_KEYS, type LabState } from "../state.js";

/** The winner and its runners-up. */
const SCORES_SHOWN = 4;

/** What the state asks of the solver. An unchanged question keeps its identity. */
export interface Question {
  id: number;
  askedBy: LabState;
  method: Method;
  painting: Painting;
  /** Only the painted pixels: the solver is never told where the marks are. */
  problem: Problem;
  /** Missing for a picture that nobody has named. */
  truth?: string;
}

/** Photo marks outlive the user's picture, and then show a sample. */
function occluderFor({ marks }: LabState, { occluder }: Catalogue): Picture | undefined {
  if (!marks.some(({ kind }) => kind === "photo")) return undefined;
  return occluder ?? samplePictures()[0]?.image;
}

export function pose(catalogue: Catalogue, state: LabState, previous?: Question): Question {
  const same = (...keys: (keyof LabState)[]): boolean =>
    keys.every((key) => previous?.askedBy[key] === state[key]);
  if (previous && same(...PROBLEM_KEYS)) return previous;

  const { label, image } = probeAt(catalogue, state.probe);
  const painting =
    previous && same("probe", "marks")
      ? previous.painting
      : paint(image, state.marks, occluderFor(state, catalogue));
  const method = methodNamed(catalogue, state.method);
  const options = { ...optionsFor(method, state.parameters), top: SCORES_SHOWN };
  return {
    id: (previous?.id ?? 0) + 1,
    askedBy: state,
    method,
    painting,
    problem: { probe: painting.picture, options },
    truth: label || undefined,
  };
}
