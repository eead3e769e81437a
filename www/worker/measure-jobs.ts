import { Gallery, startExperiment, type Experiment, type SkippedFile } from "../api/core.js";
import { messageOf } from "../errors.js";
import type { ExperimentReport, ExperimentRequest, Job, RequestOf } from "./protocol.js";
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
    return {
      done,
      total,
      table: run.table(),
      charts: run.charts(),
      csv: run.csv(),
      times: run.times(),
    };
  };
  try {
    // Empty, so that the axes are drawn before the first trial ends.
    yield report();
    yield* reporting(() => run.step(), report);
  } finally {
    run.dispose();
  }
}

export function* testSet(request: RequestOf<"testSet">, workspace: Workspace): Job<"testSet"> {
  const run = start(request, workspace);
  try {
    yield run.testSet({ answers: request.answers, credit: request.credit });
  } finally {
    run.dispose();
  }
}

/** The measurement is only set up, so its methods' own series and rows are empty, and left out. */
export function* score(request: RequestOf<"score">, workspace: Workspace): Job<"score"> {
  const run = start(request, workspace);
  try {
    const [methodRows, refused]: [string, SkippedFile[]] = [run.csv(), []];
    for (const { path, bytes } of request.files) {
      try {
        run.addPredictions(path, bytes);
      } catch (error) {
        if (error instanceof WebAssembly.RuntimeError) throw error;
        refused.push({ path, reason: messageOf(error) });
      }
      yield;
    }
    const series = run.charts().flatMap((chart) => (chart.kind === "lines" ? chart.series : []));
    const csv = run.csv().slice(methodRows.length);
    yield { series: series.slice(request.options.methods.length), csv, refused };
  } finally {
    run.dispose();
  }
}
