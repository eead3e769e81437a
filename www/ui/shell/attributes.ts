/** A state in an element's attributes: whole in `state`, and its main parts in one each. */
import type { FacesName } from "../../worker/protocol.js";
import { atStep, openingLesson } from "../core/state/lesson.js";
import { holdsState, stateOfLink } from "../core/state/link.js";
import { briefState, isRecord, readState } from "../core/state/schema.js";
import { OPENING_STATE, openingOn, withFaces, type LabState } from "../core/state/state.js";

interface Spelling {
  read(text: string): unknown;
  write(value: never): string;
}

const WORD: Spelling = { read: (text) => text.trim().toLowerCase(), write: String };
const WORDS: Spelling = {
  read: (text) => text.toLowerCase().match(/[^\s,]+/g) ?? [],
  write: (words: string[]) => words.join(" "),
};
const VALUE: Spelling = { read: (text): unknown => JSON.parse(text.trim()), write: JSON.stringify };

const SPELLINGS = {
  view: WORD,
  faces: WORD,
  probe: VALUE,
  marks: VALUE,
  tool: WORD,
  method: WORD,
  parameters: VALUE,
  compare: WORDS,
  lesson: VALUE,
  hide: WORDS,
} satisfies Partial<Record<keyof LabState, Spelling>>;

export type Shorthand = keyof typeof SPELLINGS;
export const SHORTHANDS = Object.keys(SPELLINGS) as Shorthand[];

function read(name: string, text: string, spelling: Spelling): unknown {
  try {
    return spelling.read(text);
  } catch (cause) {
    throw new Error(`the attribute ${name} is not valid JSON`, { cause });
  }
}

/** While the lesson is on show, these are its step's. */
const isOfStep = (name: string): name is "probe" | "marks" => name === "probe" || name === "marks";

export function shorthandOf(state: LabState, name: Shorthand): unknown {
  if (name === "lesson") return state.lesson.step;
  return state.view === "lesson" && isOfStep(name) ? state.lesson[name] : state[name];
}

/** Another method starts at its own defaults, and a lesson's step brings the lesson into view. */
export function withShorthands(
  state: LabState,
  given: Partial<Record<Shorthand, unknown>>,
  areFacesChosen: boolean,
): LabState {
  const { method = state.method, lesson: step = state.lesson.step } = given;
  const view = given.view ?? ("lesson" in given ? "lesson" : state.view);
  const { lesson, otherSteps } = atStep(state, step as number);
  const ofStep = Object.entries(given).filter(([name]) => view === "lesson" && isOfStep(name));
  const meansSnapshots = !areFacesChosen && view !== "lesson" && Object.keys(given).some(isOfStep);
  const faces = (given.faces ?? (meansSnapshots ? "snapshots" : state.faces)) as FacesName;
  return readState({
    ...state,
    ...withFaces(state, faces),
    ...(method !== state.method && { parameters: {} }),
    view,
    ...given,
    ...(view === "lesson" && { probe: state.probe, marks: state.marks }),
    lesson: { ...lesson, ...Object.fromEntries(ofStep) },
    otherSteps,
  });
}

/** The state once these attributes have changed. A missing one stands for the opening value. */
export async function withAttributes(
  state: LabState,
  changed: ReadonlyMap<string, string | null>,
  areFacesChosen = false,
): Promise<LabState> {
  const whole = changed.get("state");
  let base = state;
  if (whole && holdsState(whole) && !whole.trim().startsWith("{")) base = await stateOfLink(whole);
  else if (whole !== undefined) {
    const given = whole?.trim() ? read("state", whole, VALUE) : OPENING_STATE;
    // The attribute `faces` decides what an unversioned state leaves out.
    const faces = changed.get("faces");
    base = readState(faces && isRecord(given) ? { faces: WORD.read(faces), ...given } : given);
  }
  const opening = {
    ...openingOn(base.faces),
    view: base.view,
    lesson: openingLesson(base.lesson.step),
  };
  const values = SHORTHANDS.filter((name) => changed.has(name)).map((name) => {
    const text = changed.get(name);
    if (typeof text === "string") return [name, read(name, text, SPELLINGS[name])];
    return [name, shorthandOf(isOfStep(name) ? opening : OPENING_STATE, name)];
  });
  const given = Object.fromEntries(values) as Partial<Record<Shorthand, unknown>>;
  // Beside a whole state that has this step, the attribute only repeats it.
  if (whole && given.lesson === base.lesson.step && "lesson" in briefState(base))
    delete given.lesson;
  return withShorthands(base, given, areFacesChosen || !!whole);
}

/** The attributes that describe `state`: the whole, and those of its parts that are in use. */
export function attributesOf(state: LabState, element: Element): [string, string | null][] {
  const parts = SHORTHANDS.filter((name) => element.hasAttribute(name)).map(
    (name): [string, string | null] => [
      name,
      name === "lesson" && state.view !== "lesson"
        ? null
        : SPELLINGS[name].write(shorthandOf(state, name) as never),
    ],
  );
  return [["state", JSON.stringify(briefState(state))], ...parts];
}

interface Stateful {
  state: LabState;
}

export function defineShorthands<Element extends Stateful>(
  prototype: Element,
  set: (element: Element, given: Partial<Record<Shorthand, unknown>>) => void,
): void {
  for (const name of SHORTHANDS) {
    Object.defineProperty(prototype, name, {
      get(this: Stateful) {
        return shorthandOf(this.state, name);
      },
      set(this: Element, value: unknown) {
        set(this, { [name]: value });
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
