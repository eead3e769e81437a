import { Gallery, startExperiment, type Measurement } from "../api/core.js";
import type { Job } from "./jobs.js";
import type { RequestOf, Tally } from "./protocol.js";
import type { Workspace } from "./workspace.js";

const REPORT_MS = 250;

/** Steps to the end, with a report every so often and after the last step. */
function* reporting<Work extends { step(): boolean }, Report>(
  work: Work,
  report: (work: Work) => Report,
): Generator<Report | undefined, void, void> {
  for (let more = true; more;) {
    const due = performance.now() + REPORT_MS;
    while ((more = work.step()) && performance.now() < due) yield;
    yield report(work);
  }
}

function tally(measurement: Measurement): Tally {
  const { done, total } = measurement;
  return { done, total, points: measurement.points(), csv: measurement.csv() };
}

export function* measure(request: RequestOf<"measure">, workspace: Workspace): Job<"measure"> {
  const { gallery } = workspace;
  const probes = Gallery.fromImages(request.probes, {
    width: gallery.width,
    height: gallery.height,
  });
  let measurement: Measurement | undefined;
  try {
    measurement = gallery.measure(probes, request.options);
    const blank = { width: 1, height: 1, data: new Uint8Array(1) };
    for (const method of request.options.methods) {
      const options = typeof method === "string" ? { method } : method;
      (yield* workspace.start(blank, { ...options, verify: false })).dispose();
    }
    yield* reporting(measurement, tally);
  } finally {
    measurement?.dispose();
    probes.dispose();
  }
}

export function* experiment({ name, options }: RequestOf<"experiment">): Job<"experiment"> {
  const run = startExperiment(name, options);
  try {
    yield* reporting(run, ({ done, total }) => ({
      done,
      total,
      table: run.table(),
      charts: run.charts(),
      csv: run.csv(),
    }));
  } finally {
    run.dispose();
  }
}
