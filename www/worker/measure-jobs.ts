import { Gallery, startExperiment, type Experiment, type SkippedFile } from "../api/core.js";
import { messageOf } from "../errors.js";
import type {
  ExperimentReport,
  ExperimentRequest,
  Job,
  Measurement,
  RequestOf,
  TestSetOf,
} from "./protocol.js";
import { reporting } from "./reporting.js";
import type { Workspace } from "./workspace.js";

function measure(gallery: Gallery, request: Measurement): Experiment {
  const { width, height } = gallery;
  const probes = Gallery.fromImages(request.probes, { width, height });
  try {
    return gallery.measure(probes, request.options);
  } finally {
    probes.dispose();
  }
}

function measureOn(request: TestSetOf): Experiment {
  const { width, height } = request.atoms[0].image;
  const gallery = Gallery.fromImages(request.atoms, { width, height });
  try {
    return measure(gallery, request);
  } finally {
    gallery.dispose();
  }
}

export function* experiment(request: ExperimentRequest, workspace: Workspace): Job<"experiment"> {
  const run =
    "name" in request
      ? startExperiment(request.name, request.options)
      : measure(workspace.gallery, request);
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

export function* testSet(request: RequestOf<"testSet">): Job<"testSet"> {
  const run = measureOn(request);
  try {
    yield run.testSet({ answers: request.answers, credit: request.credit });
  } finally {
    run.dispose();
  }
}

/** The measurement is only set up, so its methods' own series and rows are empty, and left out. */
export function* score(request: RequestOf<"score">): Job<"score"> {
  const run = measureOn(request);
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
