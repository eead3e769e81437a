import { Gallery, methods } from "occlusion-lab";
import { YaleFaces } from "./faces.js";
import { byLibraries, natively } from "./sides.js";
import { printTable, printWithGrowth, ratio } from "./table.js";
import { timed } from "./timing.js";

/** @typedef {ReturnType<YaleFaces["problem"]>} Problem */
/** @typedef {{ method: string, lambda?: number }} Run */

/** `lambda` multiplies each method's default λ, and `tenth` is the case of a tenth the size. */
const CASES = [
  { atoms: 40, width: 32, height: 32, probes: 12, lambda: 0.3 },
  { atoms: 240, width: 53, height: 61, probes: 4, lambda: 1 },
  { atoms: 2400, width: 53, height: 61, probes: 4, lambda: 1, tenth: 1 },
  { atoms: 240, width: 168, height: 192, probes: 4, lambda: 1, tenth: 1 },
  { atoms: 500, width: 32, height: 32, probes: 4, lambda: 1 },
  { atoms: 5000, width: 32, height: 32, probes: 4, lambda: 1, tenth: 4 },
  { atoms: 10000, width: 8, height: 8, probes: 4, lambda: 1 },
  { atoms: 240, width: 84, height: 96, probes: 12, lambda: 1, only: ["lga", "msr"] },
  { atoms: 2400, width: 84, height: 96, probes: 12, lambda: 1, only: ["lga", "msr"], tenth: 7 },
];

/**
 * Times the classifiers in wasm and in native Rust, and `crc` and `lrc` in scikit-learn too.
 * @param {string[]} chosen Methods to keep to, if any.
 */
export function measure(chosen) {
  const yale = new YaleFaces();
  // This lets the engine optimise the module.
  const warmUp = yale.problem(CASES[1]);
  runsOf(1, chosen).forEach((run) => inWasm(warmUp, run));

  /** @type {Record<string, string | number>[][]} */
  const tables = [];
  for (const size of CASES) {
    const runs = runsOf(size.lambda, chosen.length > 0 ? chosen : (size.only ?? []));
    const problem = yale.problem(size);
    const job = {
      task: "classify",
      pictures: [...problem.images.map(({ image }) => image), ...problem.probes],
      labels: problem.images.map(({ label }) => label),
    };
    const [wasm, native] = [runs.map((run) => inWasm(problem, run)), natively({ ...job, runs })];
    const rows = runs.map(({ method }, at) => ({
      method,
      "wasm ms": wasm[at].ms,
      "with check": wasm[at].checkedMs,
      "native ms": native[at].ms,
      "same names": agreement(wasm[at].named, native[at].named),
      "wasm prepares": wasm[at].prepareMs,
      "native prepares": native[at].prepareMs,
      MB: native[at].megabytes,
    }));
    tables.push(rows);
    const title = `${size.atoms} atoms of ${size.width} × ${size.height}, λ × ${size.lambda}`;
    printWithGrowth(`Classifiers: ${title}`, rows, tables[size.tenth ?? -1], ["wasm ms", "MB"]);

    const rivals = runs
      .flatMap((run, at) => [false, true].map((keeps) => ({ ...run, keeps, ours: wasm[at] })))
      .filter(({ method }) => ["crc", "lrc"].includes(method));
    if (rivals.length > 0) printRivals(rivals, byLibraries({ ...job, runs: rivals }));
  }
}

/** @type {(factor: number, chosen: string[]) => Run[]} */
function runsOf(factor, chosen) {
  const names = chosen.length > 0 ? chosen : methods().map(({ name }) => name);
  return names.map((name) => {
    const { parameters = [] } = methods().find((method) => method.name === name) ?? {};
    const usual = parameters.find((parameter) => parameter.name === "lambda")?.default;
    return { method: name, ...(typeof usual === "number" && { lambda: factor * usual }) };
  });
}

/**
 * Each method gets a new gallery, so that it pays for all of its preparation. scikit-learn has no
 * check behind `confident`, so that is timed apart.
 * @param {Problem} problem
 * @param {Run} run
 */
function inWasm({ images, probes }, run) {
  const gallery = Gallery.fromImages(images, { width: probes[0].width, height: probes[0].height });
  const unchecked = { ...run, verify: false };
  const [, prepareMs] = timed(() => {
    const solver = gallery.start(probes[0], unchecked);
    while (solver.prepare() < 1);
    solver.step();
    solver.dispose();
  });
  const [named, ms] = timed(() => probes.map((probe) => gallery.classify(probe, unchecked).label));
  const check = () => probes.map((probe) => gallery.classify(probe, run));
  // The first pass prepares the check.
  check();
  const [, checkedMs] = timed(check);
  gallery.dispose();
  return { ms: ms / probes.length, checkedMs: checkedMs / probes.length, prepareMs, named };
}

/**
 * @param {(Run & { keeps: boolean, ours: ReturnType<typeof inWasm> })[]} rivals
 * @param {import("./sides.js").Report[]} reports
 */
function printRivals(rivals, reports) {
  const rows = rivals.map(({ method, keeps, ours }, at) => ({
    method: `${method}, ${keeps ? "inverse kept" : "refitted"}`,
    ms: reports[at].ms,
    prepares: reports[at].prepareMs,
    "wasm's speed": ratio(reports[at].ms, ours.ms),
    "same names": agreement(ours.named, reports[at].named),
  }));
  printTable("scikit-learn on the same", rows);
}

/** @type {(ours: string[], theirs: string[]) => string} */
function agreement(ours, theirs) {
  return `${ours.filter((label, at) => label === theirs[at]).length}/${ours.length}`;
}
