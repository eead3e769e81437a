import type { SolvedProblem } from "../../../worker/npz.js";
import { ending, noGuess, outcomeOf } from "../../core/outcome.js";
import { GREY, SIGNED } from "../../core/palettes.js";
import { SOLVING, creditFor, methodLine, settingsOf } from "../../core/shareable.js";
import type { Figure, Shareable } from "../../core/shareable.js";
import { percent } from "../../core/words.js";
import type { Recogniser, Solution } from "./recogniser.js";

function verdictOf({ answer, question: { truth } }: Solution): Pick<Figure, "title" | "remark"> {
  if (!answer.hasEvidence) return { title: "Can’t tell", remark: { text: noGuess(answer) } };
  const outcome = outcomeOf(answer, truth);
  const known = truth === answer.label ? ", which is right" : truth && `, but this is ${truth}`;
  const text = {
    right: "Right",
    wrong: `Wrong: this is ${truth}`,
    unsure: `Its best guess is ${answer.label}${known ?? ""}`,
    named: "",
  }[outcome];
  const title = outcome === "unsure" ? "Can’t tell" : `It’s ${answer.label}`;
  return { title, remark: { text, outcome } };
}

export function shareableVerdict({
  catalogue,
  solution,
  settled,
  main: { failure },
}: Recogniser): Shareable {
  if (!solution || !settled) return failure ? { lack: `There is no answer: ${failure}` } : SOLVING;
  const { answer, question } = solution;
  const { method, painting, truth, askedBy } = question;
  const settings = settingsOf(method, askedBy.parameters);
  const figure: Figure = {
    ...verdictOf(solution),
    method: methodLine(method, askedBy.parameters),
    formula: method.formula,
    signs: ["=", "+"],
    panels: [
      {
        title: "Face",
        notation: "Y",
        picture: painting.picture,
        palette: GREY,
        note: `${percent(painting.covered)} covered`,
      },
      {
        title: "Reconstruction",
        notation: "A(x)",
        picture: answer.reconstruction,
        palette: GREY,
        note: ending(answer),
      },
      { title: "Residual", notation: "Y − A(x)", picture: answer.residual, palette: SIGNED },
    ],
    credit: creditFor(catalogue, [truth, ...question.faces.atoms.map(({ label }) => label)]),
  };
  const problem: SolvedProblem = {
    atoms: question.faces.atoms,
    probe: painting.picture,
    reconstruction: answer.reconstruction,
    coefficients: answer.coefficients,
    facts: {
      method: method.name,
      // `lambda` is a keyword in Python.
      lam: settings.lambda,
      parameters: JSON.stringify(settings),
      objective: answer.objective,
      answer: !answer.hasEvidence ? undefined : answer.label,
      truth,
      credit: figure.credit,
    },
  };
  const contents = "every picture of the gallery A, its labels, the face Y and the answer x";
  return { key: [solution], figure, problem: { contents, arrays: () => problem } };
}
