interface ParameterBase {
  /** Its key in `ClassifyOptions`. */
  name: string;
  /** A short caption, such as "λ". */
  symbol: string;
  description: string;
  /** Whether it changes the question asked, or only the way to the answer. */
  group: "model" | "solver";
  /** It applies only while that choice has that value. */
  when?: { name: string; value: string };
}

export interface NumberParameter extends ParameterBase {
  kind: "number";
  min: number;
  max: number;
  /** Absent where the solver derives it from the gallery. */
  default?: number;
  /** For such a parameter, a sensible value to try first. */
  start?: number;
  scale: "linear" | "log" | "integer";
}

export interface ChoiceParameter extends ParameterBase {
  kind: "choice";
  choices: { value: string; label: string; formula?: string }[];
  default: string;
}

export type Parameter = NumberParameter | ChoiceParameter;

export interface Preset {
  name: string;
  title: string;
  description: string;
  options: Record<string, number | string>;
}

/** A row of the method table. In formulas, `_{…}` is a subscript and `^{…}` a superscript. */
export interface Method {
  name: string;
  /** The usual abbreviation, such as "MSR". */
  short: string;
  title: string;
  summary: string;
  formula: string;
  citation: string;
  /** What a reader must know to compare it fairly with the others. */
  caveat?: string;
  /** Menus show featured methods and fold the others away. */
  featured: boolean;
  /** Whether the best score is the lowest, as a residual's norm is. */
  lowestWins: boolean;
  parameters: Parameter[];
  presets: Preset[];
}
