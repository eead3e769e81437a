import { compare } from "./compare.js";
import { controls } from "./controls.js";
import { crowd } from "./crowd.js";
import { curves } from "./curves.js";
import { experiment } from "./experiment.js";
import { facePicker } from "./face-picker.js";
import { forcedColours } from "./forced-colours.js";
import { frame } from "./frame.js";
import { framing } from "./framing.js";
import { hiding } from "./hiding.js";
import { lessonBench } from "./lesson-bench.js";
import { lessonResults } from "./lesson-results.js";
import { lesson } from "./lesson.js";
import { measure } from "./measure.js";
import { paint } from "./paint.js";
import { pictures } from "./pictures.js";
import { pixelMap } from "./pixel-map.js";
import { plot } from "./plot.js";
import { recover } from "./recover.js";
import { roster } from "./roster.js";
import { share } from "./share.js";
import { stage } from "./stage.js";
import { theme } from "./theme.js";
import { verdict } from "./verdict.js";
import { why } from "./why.js";

export const STYLES = [
  theme,
  controls,
  frame,
  stage,
  paint,
  verdict,
  compare,
  facePicker,
  plot,
  why,
  pixelMap,
  measure,
  curves,
  experiment,
  recover,
  crowd,
  lesson,
  lessonBench,
  lessonResults,
  pictures,
  roster,
  share,
  framing,
  forcedColours,
  hiding,
];
