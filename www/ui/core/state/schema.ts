/** Reads a state that comes from outside: a link, an attribute or a property. */
import * as v from "valibot";
import type { Mark } from "../../../api/core.js";
import { FACES_NAMES } from "../../../worker/protocol.js";
import { differences } from "../values.js";
import { lampSchema } from "./lamp.js";
import { lessonSchema, openingLesson } from "./lesson.js";
import { BARE, PART_NAMES } from "./parts.js";
import { between, whole } from "./ranges.js";
import { LARGEST_CROWD, MOST_RANK, PLANTED, SCENE_NAMES } from "./recover.js";
import { OPENING_STATE, VERSION, VIEW_NAMES, openingOn, type LabState } from "./state.js";
import { TOOLS, type ToolName } from "./tools.js";

const forEach = <Key extends string, Schema extends v.GenericSchema>(
  keys: readonly Key[],
  schema: Schema,
) => v.strictObject(v.entriesFromList(keys, schema));

const names = v.pipe(
  v.array(v.string()),
  v.transform((list) => [...new Set(list)]),
);
const values = v.record(v.string(), v.union([v.pipe(v.number(), v.finite()), v.string()]));
const painting = {
  // The painter checks each mark's fields: see `checkAgainst`.
  marks: v.array(v.custom<Mark>((mark) => v.is(v.object({ kind: v.string() }), mark), "a mark")),
  tool: v.picklist(Object.keys(TOOLS) as ToolName[]),
  toolSettings: v.strictObject({
    size: between(0.001, 2),
    shade: between(0, 255),
    amount: between(0, 1),
    text: v.string(),
    letterSize: between(0.001, 2),
    ink: v.picklist(["random", "white", "black"]),
  }),
};

/** A step's number, or some of its fields. The rest are as that step opens. */
const stepSchema = v.pipe(
  v.unknown(),
  v.transform((given) => {
    const fields = isRecord(given) ? given : { step: given };
    return overlaid(openingLesson(typeof fields.step === "number" ? fields.step : 1), fields);
  }),
  lessonSchema,
);

const stateSchema: v.GenericSchema<unknown, LabState> = v.strictObject({
  version: v.literal(VERSION),
  view: v.picklist(VIEW_NAMES),
  faces: v.picklist(FACES_NAMES),
  lamp: v.nullable(lampSchema),
  photo: v.picklist(["cat", "skyline"]),
  probe: whole(0),
  ...painting,
  method: v.string(),
  parameters: values,
  compare: names,
  whyOpen: v.boolean(),
  step: v.nullable(whole(0)),
  recover: v.strictObject({
    scene: v.picklist(SCENE_NAMES),
    method: forEach(SCENE_NAMES, v.string()),
    parameters: v.record(v.string(), values),
    settingsOpen: v.boolean(),
    picture: v.strictObject({
      source: v.nullable(v.string()),
      rank: whole(1, MOST_RANK),
      isCut: v.boolean(),
      knowsPaint: v.boolean(),
    }),
    faces: v.strictObject({ person: whole(0), all: v.boolean() }),
    video: v.strictObject({ isOwn: v.boolean() }),
    matrix: v.strictObject({
      isOwn: v.boolean(),
      rank: whole(...PLANTED.rank),
      outliers: whole(...PLANTED.outliers),
      missing: whole(...PLANTED.missing),
    }),
    frame: v.nullable(whole(0)),
    clusters: v.strictObject({
      people: whole(2, LARGEST_CROWD),
      block: between(0, 1),
      draw: whole(0),
    }),
    paint: forEach(["picture", "faces", "clusters"], v.strictObject(painting)),
  }),
  measure: v.strictObject({
    experiment: v.nullable(v.string()),
    methods: names,
    occluder: v.nullable(v.string()),
  }),
  lesson: stepSchema,
  otherSteps: v.array(stepSchema),
  hide: v.pipe(
    v.array(v.picklist([...PART_NAMES, "all"])),
    v.transform((list) => [...new Set(list.flatMap((name) => (name === "all" ? BARE : name)))]),
  ),
});

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Fills in what `given` leaves out, at every depth. */
function overlaid(base: unknown, given: unknown): unknown {
  if (given === undefined) return base;
  if (!isRecord(base) || !isRecord(given)) return given;
  const entries = Object.entries(given).map(([key, value]) => [key, overlaid(base[key], value)]);
  return { ...base, ...Object.fromEntries(entries) };
}

/** The whole state, with the opening one's values for any that are left out. Throws the cause. */
export function readState(given: unknown): LabState {
  if (!isRecord(given)) throw new Error("the state must be an object");
  if (typeof given.version === "number" && given.version > VERSION) {
    throw new Error(
      `it was made by a newer Occlusion Lab, with version ${given.version} of the state`,
    );
  }
  const current = (given.version ?? 1) === 1 ? fromVersion1(given) : given;
  // Step 1's opening face is not that of the step that is given.
  const parsed = v.safeParse(
    stateSchema,
    overlaid({ ...openingOn(current.faces), lesson: 1 }, current),
  );
  if (parsed.success) return parsed.output;
  throw new Error(inWords(parsed.issues[0]));
}

/**
 * Version 1 had only Snapshots, where photo marks without the user's picture showed the skyline,
 * and where Recover painted on nine photos of anyone.
 */
function fromVersion1(given: Record<string, unknown>): Record<string, unknown> {
  const isPhoto = (mark: unknown): boolean => isRecord(mark) && mark.kind === "photo";
  const showsSkyline = !given.faces && Array.isArray(given.marks) && given.marks.some(isPhoto);
  return {
    faces: "snapshots",
    ...(showsSkyline && { photo: "skyline" }),
    ...given,
    ...(isRecord(given.recover) &&
      "paint" in given.recover && { recover: overlaid({ faces: { all: false } }, given.recover) }),
    version: VERSION,
  };
}

function inWords(issue: v.BaseIssue<unknown>): string {
  const { type, expected, received, message } = issue;
  const name = v.getDotPath(issue) ?? "the state";
  if (expected === "never") return `there is no setting called ${name}`;
  if (name.startsWith("hide.")) return `there is no part called ${received} to hide`;
  if (type === "picklist") {
    return `${name} cannot be ${received}; choose from ${expected?.match(/[\w-]+/g)?.join(", ")}`;
  }
  // The schemas of ranges.ts bring their own words.
  const wanted = message.startsWith("a ") ? message : expected;
  return `${name} must be ${wanted}, not ${received}`;
}

/** The version, and the parts that differ from the opening state's. `readState` undoes it. */
export function briefState(state: LabState): Partial<LabState> {
  const base = { ...openingOn(state.faces), faces: OPENING_STATE.faces };
  return { version: VERSION, ...differences(state, base) };
}
