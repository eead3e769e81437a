import { Gallery, startExperiment, type Experiment } from "../api/core.js";
import type { ExperimentReport, ExperimentRequest, Job } from "./protocol.js";
import { reporting } from "./reporting.js";
import type { Workspace } from "./workspace.js";

function start(request: ExperimentRequest, workspace: Workspace): Experiment {
  if ("name" in request) return startExperiment(request.name, request.options);
  const { gallery } = workspace;
  const probes = Gallery.fromImages(request.probes, {
    width: gallery.width,
    height: gallery.height,
  });
  try {
    return gallery.measure(probes, request.options);
  } finally {
    probes.dispose();
  }
}

export function* experiment(request: ExperimentRequest, workspace: Workspace): Job<"experiment"> {
  const run = start(request, workspace);
  const report = (): ExperimentReport => {
    const { done, total } = run;
    return { done, total, table: run.table(), charts: run.charts(), csv: run.csv() };
  };
  try {
    // Empty, so that the axes are drawn before the first trial ends.
    yield report();
    yield* reporting(() => run.step(), report);
  } finally {
    run.dispose();
  }
}
