import type { Method, MethodOptions, Parameter } from "../../api/core.js";
import type { Slice } from "./slice.js";
import type { ParameterValues } from "./state/recover.js";

/** Where a method's controls keep the values that the user has set. */
export type Tuning = Slice<{ parameters: ParameterValues }>;

function valueOf(method: Method, values: ParameterValues, name: string): unknown {
  return values[name] ?? method.parameters.find((parameter) => parameter.name === name)?.default;
}

/** The parameters that apply under the present choices. */
export function activeParameters(method: Method, values: ParameterValues): Parameter[] {
  return method.parameters.filter(
    ({ when }) => !when || valueOf(method, values, when.name) === when.value,
  );
}

/** Values that no longer apply stay in the state, for when their choice comes back. */
export function optionsFor(method: Method, values: ParameterValues): MethodOptions {
  const set = activeParameters(method, values).filter(({ name }) => name in values);
  return {
    method: method.name,
    ...Object.fromEntries(set.map(({ name }) => [name, values[name]])),
  };
}

/** The formula of the decision rule in force. */
export function ruleFormula(method: Method, values: ParameterValues): string | undefined {
  const rule = method.parameters.find(({ name }) => name === "rule");
  if (rule?.kind !== "choice") return method.score;
  return rule.choices.find(({ value }) => value === valueOf(method, values, rule.name))?.formula;
}
