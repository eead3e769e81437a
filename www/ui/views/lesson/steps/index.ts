import { ambiguity } from "./ambiguity.js";
import { beliefs } from "./beliefs.js";
import { counting } from "./counting.js";
import { light } from "./light.js";
import { limits } from "./limits.js";
import { lowRank } from "./low-rank.js";
import { mixing } from "./mixing.js";
import { outlier } from "./outlier.js";
import { slant } from "./slant.js";
import { sparse } from "./sparse.js";
import { squares } from "./squares.js";
import type { Step } from "./step.js";
import { trade } from "./trade.js";
import { truncation } from "./truncation.js";

export const STEPS: [Step, ...Step[]] = [
  mixing,
  squares,
  beliefs,
  sparse,
  lowRank,
  slant,
  truncation,
  limits,
  light,
  outlier,
  trade,
  ambiguity,
  counting,
];
