import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.js";

const { OPENING_STATE, BARE, atStep, briefState, openingLesson, readState, withAttributes } =
  await importSource(
    ...["state", "schema", "lesson", "parts"].map((name) => `ui/core/state/${name}`),
    "ui/shell/attributes",
  );

test("what a state leaves out is as in the usual lab, at every depth", () => {
  assert.deepEqual(readState({}), OPENING_STATE);
  const { recover, lesson } = readState({ recover: { picture: { rank: 5 } }, lesson: 4 });
  assert.deepEqual(recover, { ...OPENING_STATE.recover, picture: { source: null, rank: 5 } });
  assert.deepEqual(lesson, openingLesson(4));
});

test("a brief state holds only what differs, and reads back whole", () => {
  const state = readState({ probe: 3, hide: ["all"], compare: ["src", "src"] });
  assert.deepEqual(briefState(state), { version: 1, probe: 3, compare: ["src"], hide: BARE });
  assert.deepEqual(readState(briefState(state)), state);
});

test("a bad state is refused, with its cause", () => {
  for (const [given, cause] of [
    [[], /must be an object/],
    [{ version: 99 }, /newer Occlusion Lab/],
    [{ colour: 1 }, /no setting called colour/],
    [{ probe: 1.5 }, /probe must be a whole number/],
    [{ view: "home" }, /choose from recognise, recover/],
    [{ hide: ["nose"] }, /no part called "nose"/],
    [{ toolSettings: { shade: 300 } }, /toolSettings.shade must be a number from 0 to 255/],
    [{ marks: [7] }, /marks.0 must be a mark/],
  ]) {
    assert.throws(() => readState(given), cause);
  }
});

test("only the steps that were touched are kept", () => {
  const touched = { ...openingLesson(2), scarf: 0.1 };
  const third = atStep({ lesson: touched, otherSteps: [] }, 3);
  assert.deepEqual(third, { lesson: openingLesson(3), otherSteps: [touched] });
  assert.deepEqual(atStep(third, 2), { lesson: touched, otherSteps: [] });
});

test("short attributes go on top of the whole state, in any order", async () => {
  const attributes = [
    ["method", " TNMR "],
    ["state", '{"probe":4,"parameters":{"lambda":2}}'],
  ];
  for (const order of [attributes, attributes.toReversed()]) {
    const { probe, method, parameters } = await withAttributes(OPENING_STATE, new Map(order));
    assert.deepEqual([probe, method, parameters], [4, "tnmr", {}]);
  }
});
