import { Gallery, startExperiment, type Measurement } from "../api/core.js";
import type { Job, RequestOf, Tally } from "./protocol.js";
import { reporting } from "./reporting.js";
import type { Workspace } from "./workspace.js";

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
    const started = measurement;
    yield* reporting(
      () => started.step(),
      () => tally(started),
    );
  } finally {
    measurement?.dispose();
    probes.dispose();
  }
}

export function* experiment({ name, options }: RequestOf<"experiment">): Job<"experiment"> {
  const run = startExperiment(name, options);
  try {
    yield* reporting(
      () => run.step(),
      () => ({
        done: run.done,
        total: run.total,
        table: run.table(),
        charts: run.charts(),
        csv: run.csv(),
      }),
    );
  } finally {
    run.dispose();
  }
}
