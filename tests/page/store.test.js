import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.js";

const { Store, OPENING_STATE, MOST_UNDOS, MarkEditor, sliceOf, distinct } = await importSource(
  ...["store", "slice", "undo", "words", "state/state"].map((name) => `ui/core/${name}`),
  "ui/widgets/paint/editor",
);

function open(changes) {
  const paces = [];
  const store = new Store({ ...OPENING_STATE, ...changes }, (pace) => paces.push(pace));
  return { store, paces, editor: new MarkEditor(store, store.history) };
}

function drag(editor, from, to) {
  editor.moveTo(from);
  editor.press();
  editor.moveTo(to);
  editor.lift();
}

test("a new problem shows its last step, and other changes keep the step", () => {
  const { store } = open({ step: 3 });
  store.update({ tool: "bar" });
  assert.equal(store.state.step, 3);
  store.update({ probe: 5 });
  assert.equal(store.state.step, null);
});

test("a replaced state keeps the identity of its equal parts", () => {
  const { store } = open();
  store.replace({ ...structuredClone(OPENING_STATE), probe: 9 });
  assert.deepEqual([store.state.probe, store.state.marks === OPENING_STATE.marks], [9, true]);
});

test("a slice changes its own part alone, and mutates nothing", () => {
  const { store } = open();
  sliceOf(sliceOf(store, "recover"), "picture").update({ rank: 4 });
  assert.deepEqual(store.state.recover.picture, {
    source: null,
    rank: 4,
    isCut: true,
    knowsPaint: false,
  });
  assert.equal(store.state.recover.paint, OPENING_STATE.recover.paint);
  assert.equal(OPENING_STATE.recover.picture.rank, 10);
});

test("a drag that is held still pauses once, and one that ends does not", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { store, paces } = open();
  store.update({}, "moving");
  t.mock.timers.tick(1000);
  store.update({}, "moving");
  store.update({});
  t.mock.timers.tick(1000);
  assert.deepEqual(paces, ["moving", "paused", "moving", "resting"]);
});

test("undo goes back a hundred marks, and a new mark leaves nothing to redo", () => {
  const { store, editor } = open({ marks: [] });
  for (let count = 0; count < MOST_UNDOS + 5; count++) drag(editor, [0.1, 0.1], [0.5, 0.5]);
  while (store.history.canUndo) store.history.undo();
  assert.equal(store.state.marks.length, 5);
  store.history.redo();
  assert.equal(store.state.marks.length, 6);
  editor.clear();
  assert.equal(store.history.canRedo, false);
});

test("an abandoned mark leaves undo and redo as they were", () => {
  const { store, editor } = open({ marks: [] });
  drag(editor, [0.1, 0.1], [0.5, 0.5]);
  const { marks } = store.state;
  store.history.undo();
  editor.press();
  editor.abandon();
  assert.deepEqual([store.state.marks, store.history.canUndo], [[], false]);
  store.history.redo();
  assert.equal(store.state.marks, marks);
});

test("a level or upright drag makes a block that covers something", () => {
  const { store, editor } = open({ marks: [], tool: "block" });
  drag(editor, [0.1, 0.5], [0.9, 0.5]);
  drag(editor, [0.5, 0.9], [0.5, 0.1]);
  for (const { from, to } of store.state.marks) {
    assert.ok(Math.abs((to[0] - from[0]) * (to[1] - from[1])) > 0.03);
  }
});

test("one undo returns from any number of visits", () => {
  const { store } = open({ view: "measure" });
  for (const probe of [1, 2]) store.visit({ probe, marks: [], method: "src", parameters: {} });
  assert.deepEqual([store.state.view, store.state.probe, store.visiting], ["recognise", 2, true]);
  store.history.undo();
  assert.deepEqual(store.state, OPENING_STATE);
});

test("scores get as many digits as they need to differ", () => {
  assert.deepEqual(distinct([0.5, 0.25]), ["0.500", "0.250"]);
  assert.deepEqual(distinct([1.00012, 1.00031, 2]), ["1.0001", "1.0003", "2.0000"]);
});
