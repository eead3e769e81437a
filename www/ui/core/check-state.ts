/** The checks on a state that need the methods' table and the painter. */
import { paint, type Mark, type Method } from "../../api/core.js";
import { facesNamed, named, type Catalogue } from "./catalogue.js";
import type { ParameterValues } from "./state/recover.js";
import type { LabState } from "./state/state.js";

const DOT = { width: 1, height: 1, data: new Uint8Array(1) };

function checkValues({ parameters, short }: Method, values: ParameterValues): void {
  for (const [name, value] of Object.entries(values)) {
    const parameter = named(parameters, name, `${short} parameter`);
    const fits =
      parameter.kind === "choice"
        ? parameter.choices.some((choice) => choice.value === value)
        : typeof value === "number";
    if (!fits) throw new Error(`${name} cannot be ${JSON.stringify(value)}`);
  }
}

function checkProbe(probe: number, count: number): void {
  if (probe >= count)
    throw new Error(`there is no probe ${probe}; they run from 0 to ${count - 1}`);
}

function checkMarks(marks: Mark[]): void {
  paint(DOT, marks, DOT);
}

/** Throws the cause if the state asks for something that is not on offer. */
export function checkAgainst(catalogue: Catalogue, state: LabState): void {
  const { methods, recoveryMethods, experiments, occluders } = catalogue;
  const { recover, measure } = state;
  const steps = [state.lesson, ...state.otherSteps];
  const cleaner = (name: string): Method => named(recoveryMethods, name, "recovery method");
  checkProbe(state.probe, facesNamed(catalogue, state.faces).probes.length);
  for (const { probe } of steps) checkProbe(probe, catalogue.builtIn.probes.length);
  checkValues(named(methods, state.method, "method"), state.parameters);
  for (const name of [...state.compare, ...measure.methods]) named(methods, name, "method");
  Object.values(recover.method).forEach(cleaner);
  for (const [name, values] of Object.entries(recover.parameters))
    checkValues(cleaner(name), values);
  if (measure.experiment !== null) named(experiments, measure.experiment, "experiment");
  if (measure.occluder !== null) named(occluders, measure.occluder, "occluder");
  for (const { marks } of [state, ...steps, ...Object.values(recover.paint)]) checkMarks(marks);
}
