import type { Method, Painting } from "../../api/core.js";
import type { Problem } from "../../worker/protocol.js";
import { methodNamed, probeAt, type Catalogue } from "../catalogue.js";
import { optionsFor } from "../method/options.js";
import type { Painter } from "../paint/painter.js";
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

export function pose(
  catalogue: Catalogue,
  state: LabState,
  painter: Painter,
  previous?: Question,
): Question {
  if (previous && PROBLEM_KEYS.every((key) => previous.askedBy[key] === state[key]))
    return previous;

  const { label, image } = probeAt(catalogue, state.probe);
  const painting = painter.paint(image, state.marks);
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
