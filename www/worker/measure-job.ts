import { Gallery, type Measurement } from "../api/core.js";
import type { Job } from "./jobs.js";
import type { RequestOf, Tally } from "./protocol.js";
import type { Workspace } from "./workspace.js";

const REPORT_MS = 250;

function tally(measurement: Measurement): Tally {
  const { done, total } = measurement;
  return { done, total, points: measurement.points(), csv: measurement.csv() };
}

export function* measure(request: RequestOf<"measure">, { gallery }: Workspace): Job<"measure"> {
  const probes = Gallery.fromImages(request.probes, {
    width: gallery.width,
    height: gallery.height,
  });
  let measurement: Measurement | undefined;
  try {
    measurement = gallery.measure(probes, request.options);
    for (let more = true; more;) {
      const due = performance.now() + REPORT_MS;
      while ((more = measurement.step()) && performance.now() < due) yield;
      yield tally(measurement);
    }
  } finally {
    measurement?.dispose();
    probes.dispose();
  }
}
