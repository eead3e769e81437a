import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.js";

const { OPENING_STATE, BARE, atStep, briefState, openingLesson, readState, withAttributes } =
  await importSource(
    ...["state", "schema", "lesson", "parts"].map((name) => `ui/core/state/${name}`),
    "ui/shell/attributes",
  );

test("what a state leaves out is as in the usual lab, at every depth", () => {
  assert.deepEqual(readState({ version: 2 }), OPENING_STATE);
  const { recover, lesson } = readState({ recover: { picture: { rank: 5 } }, lesson: 4 });
  assert.deepEqual(recover, {
    ...OPENING_STATE.recover,
    picture: { source: null, rank: 5, isCut: true, knowsPaint: false },
  });
  assert.deepEqual(lesson, openingLesson(4));
});

test("a brief state holds only what differs, and reads back whole", () => {
  const state = readState({ version: 2, probe: 3, hide: ["all"], compare: ["src", "src"] });
  assert.deepEqual(briefState(state), { version: 2, probe: 3, compare: ["src"], hide: BARE });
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

test("a state of version 1, or of none, is read against Snapshots, in every view", () => {
  for (const given of [{ version: 1 }, { view: "measure" }]) {
    const { version, faces, probe, marks, measure } = readState(given);
    assert.deepEqual(
      [version, faces, probe, marks],
      [2, "snapshots", 22, [{ kind: "scarf", at: [0.5, 0.68] }]],
    );
    assert.deepEqual(measure, { experiment: null, methods: ["msr", "src", "lga"], occluder: null });
  }
  const marks = [{ kind: "photo", from: [0, 0], to: [1, 1] }];
  assert.equal(readState({ version: 1, marks }).photo, "skyline");
  assert.equal(readState({ faces: "studio", marks }).photo, "cat");
  assert.deepEqual(briefState(readState({ version: 1 })), { version: 2, faces: "snapshots" });
});

test("an embed that names a face or marks, and no faces, gets Snapshots", async () => {
  const open = (attributes) => withAttributes(OPENING_STATE, new Map(Object.entries(attributes)));
  assert.deepEqual(await open({ probe: "7" }), readState({ version: 1, probe: 7 }));
  assert.deepEqual(await open({ faces: "snapshots" }), readState({ version: 1 }));
  for (const [attributes, faces] of [
    [{ marks: "[]" }, "snapshots"],
    [{ state: '{"whyOpen":true}' }, "snapshots"],
    [{ method: "src", hide: "why" }, "studio"],
    [{ probe: "7", faces: "studio" }, "studio"],
    [{ probe: "7", state: '{"version":2}' }, "studio"],
    [{ state: '{"probe":7}', faces: "studio" }, "studio"],
  ]) {
    assert.equal((await open(attributes)).faces, faces, JSON.stringify(attributes));
  }
});
