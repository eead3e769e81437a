/** The element's shorthand properties, each a view of its `state`. */
import type { LabState } from "../state.js";
import { SHORTHANDS, shorthandOf, withShorthands } from "./attributes.js";

interface Stateful {
  state: LabState;
}

export function defineShorthands(prototype: Stateful): void {
  for (const name of SHORTHANDS) {
    Object.defineProperty(prototype, name, {
      get(this: Stateful) {
        return shorthandOf(this.state, name);
      },
      set(this: Stateful, value: unknown) {
        this.state = withShorthands(this.state, { [name]: value });
      },
    });
  }
}

/** A property that was set before the script loaded would hide the class's own. */
export function adoptEarlyProperties(element: Stateful): void {
  for (const name of ["state", ...SHORTHANDS].filter((name) => Object.hasOwn(element, name))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
