import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { importSource } from "../support/source.js";

const { Service, samplePictures, resize } = await importSource("worker/service");

const FILES = { snapshots: [{ path: "gallery.zip", bytes: readFileSync("faces/gallery.zip") }] };
const picture = resize(samplePictures()[0].image, 46, 56);
const REQUESTS = {
  main: { probe: picture, options: { method: "crc" }, draft: false },
  compare: { probe: picture, methods: ["lrc"] },
  cut: { picture, rank: 2 },
  recover: { original: picture, damaged: picture, methods: [{ method: "rpca" }] },
};

function serve(t) {
  const reports = [];
  const service = new Service(FILES, (report) => reports.push(report));
  t.after(() => service.dispose());
  const ended = () => reports.filter(({ type }) => type === "done" || type === "failed");
  return {
    reports,
    send: (command) => service.handle({ owner: 1, ...command }),
    ask(ticket, channel, more) {
      this.send({ type: "request", ticket, channel, request: REQUESTS[channel], ...more });
    },
    /** The tickets of the first `count` requests to end, in order. */
    async order(count) {
      while (ended().length < count) await sleep(2);
      return ended().map(({ ticket }) => ticket);
    },
  };
}

test("the main method goes first, whenever it is asked", async (t) => {
  const service = serve(t);
  ["recover", "compare", "main"].forEach((channel, ticket) => service.ask(ticket, channel));
  assert.deepEqual(await service.order(3), [2, 1, 0]);
});

test("the newest request wins within its owner and channel", async (t) => {
  const service = serve(t);
  service.ask(1, "main");
  service.ask(2, "main", { owner: 2 });
  service.ask(3, "main");
  service.ask(4, "compare");
  service.ask(5, "cut");
  service.send({ type: "cancel", channel: "cut" });
  assert.deepEqual(await service.order(3), [2, 3, 4]);
});

test("what is on show goes before what is not, however urgent", async (t) => {
  const service = serve(t);
  service.ask(1, "compare");
  service.ask(2, "recover");
  service.send({ type: "background", channel: "compare", isBackground: true });
  assert.deepEqual(await service.order(2), [2, 1]);
});

test("a paused owner waits while others go on", async (t) => {
  const service = serve(t);
  service.send({ type: "pause", paused: true });
  service.ask(1, "main");
  service.ask(2, "recover", { owner: 2 });
  assert.deepEqual(await service.order(1), [2]);
  service.send({ type: "pause", paused: false });
  assert.deepEqual(await service.order(2), [2, 1]);
});

test("a request that fails says why, and the next is served", async (t) => {
  const service = serve(t);
  service.ask(1, "main", { request: { ...REQUESTS.main, options: { method: "guess" } } });
  service.ask(2, "compare");
  assert.deepEqual(await service.order(2), [1, 2]);
  assert.match(service.reports.find(({ type }) => type === "failed").reason, /guess/);
});
