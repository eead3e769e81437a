import { html } from "lit";
import { heaviestPhotos } from "../../../widgets/coefficients.js";
import { figure, mix } from "./figures.js";
import { block, indexed, inline, name, op, sum } from "./maths.js";
import { knob, type Scene, type Step } from "./step.js";

const MODEL = [
  name("Y"),
  op("="),
  sum(name("i"), [indexed("x", "i"), indexed("A", "i")]),
  op("+"),
  name("E"),
];

function ingredients({ answers: [answer], atoms }: Scene): unknown {
  if (!answer) return undefined;
  const used = answer.coefficients.filter((weight) => weight !== 0).length;
  return html`${heaviestPhotos(answer, atoms, 6)}
    <p class="note">The mix uses ${used} of the ${atoms.length} photos</p>`;
}

export const mixing: Step = {
  name: "Mix",
  title: "A face is a mix of faces",
  story: html`<p>
      The computer holds seven photos each of 40 people. It has never seen this one. So it blends
      the photos it has until the blend looks like the face.
    </p>
    ${block(MODEL)}
    <p>
      Photo ${inline(indexed("A", "i"))} gets the weight ${inline(indexed("x", "i"))}. What is left
      over is the error ${inline(name("E"))}, or residual.
    </p>`,
  task: "Raise the price of weight, so that the mix can afford only a few photos.",
  question: "Whose photos stay in the mix?",
  answer: [
    "The owner’s carry the most weight, as nobody else’s rebuild the face so cheaply. That is the whole classifier: name the person whose share of the mix fits best.",
    "It names about nine bare faces in ten. The trouble starts when something covers them.",
  ],
  treatment: ({ lambda }) => ({ methods: [{ method: "msr", lambda }] }),
  figures: (scene) => [
    mix(scene.answers[0]),
    figure("Its heaviest photos", ingredients(scene), "wide"),
  ],
  controls: (lesson) => knob(lesson, "lambda", "Price of weight, λ", 0.01),
};
