import { Gallery } from "occlusion-lab";
import { Peer } from "./peer.js";
import { geometricMean, mean, median } from "./statistics.js";
import { milliseconds } from "./timing.js";

export const PROBLEMS = ["ORL", "Yale B"];
const METHODS = ["msr", "nmr"];
const LAMBDA = 0.05;
const ROUNDS = 5;
const COLUMNS = [
  "peer ms",
  "peer steps",
  "wasm ms",
  "wasm steps",
  "speed-up",
  "worst excess",
  "checked ms",
];

/** @typedef {import("occlusion-lab").Picture} Picture */
/** @typedef {{ gallery: Gallery, probes: Picture[], title: string }} Problem */

/** Times the built API beside the NumPy baseline, on the same pixels. */
export async function measure() {
  const peer = new Peer();
  const speedUps = [];
  try {
    console.log(`\nSolvers: a probe under a 40% baboon block, λ = ${LAMBDA}, one thread`);
    printRow("", COLUMNS);
    for (const name of PROBLEMS) {
      const problem = await loadProblem(peer, name);
      for (const method of METHODS) {
        const { peerMs, peerSteps, wasmMs, wasmSteps, excess, checkedMs } = await race(
          peer,
          problem,
          method,
        );
        speedUps.push(peerMs / wasmMs);
        printRow(`${method}  ${problem.title}`, [
          ...[peerMs, peerSteps, wasmMs, wasmSteps].map((value) => value.toFixed(1)),
          `${(peerMs / wasmMs).toFixed(2)}×`,
          `${(100 * excess).toFixed(3)}%`,
          checkedMs.toFixed(1),
        ]);
      }
      problem.gallery.dispose();
    }
  } finally {
    peer.close();
  }
  console.log(
    `Geometric mean: wasm runs at ${geometricMean(speedUps).toFixed(2)}× the peer's speed.`,
  );
  console.log(
    "The peer is told the fewest steps that come within 0.1%; wasm decides when to stop.",
  );
  console.log("Excess: wasm's objective, recomputed by the peer, over the peer's optimum.");
}

/**
 * @param {Peer} peer
 * @param {string} name
 * @returns {Promise<Problem>}
 */
export async function loadProblem(peer, name) {
  /** @type {{ width: number, height: number, labels: string[], atoms: string[], probes: string[] }} */
  const { width, height, labels, atoms, probes } = await peer.call("load", name);
  /** @param {string} pixels */
  const decode = (pixels) => ({ width, height, data: Buffer.from(pixels, "base64") });
  const images = atoms.map((atom, index) => ({ label: labels[index], image: decode(atom) }));
  return {
    gallery: Gallery.fromImages(images, { width, height }),
    probes: probes.map(decode),
    title: `${name}, ${atoms.length} of ${width}×${height}`,
  };
}

/**
 * @param {Peer} peer
 * @param {Problem} problem
 * @param {string} method
 */
async function race(peer, { gallery, probes }, method) {
  /** @type {(verify: boolean) => (probe: Picture) => import("occlusion-lab").Classification} */
  const classifier = (verify) => (probe) =>
    gallery.classify(probe, { method, lambda: LAMBDA, verify });
  // The peer has no check behind `confident`, so the race is run without it.
  const [classify, check] = [classifier(false), classifier(true)];

  // Untimed: both sides factorise the gallery and warm up.
  /** @type {number[]} */
  const peerSteps = await peer.call("calibrate", method, LAMBDA);
  const results = probes.map(check);
  const coefficients = results.map((result) => [...result.coefficients]);
  /** @type {number[]} */
  const excesses = await peer.call("excess", coefficients);

  // The sides take turns, so that other load on the machine falls on both.
  /** @type {{ peer: number[][], wasm: number[][], checked: number[][] }} */
  const rounds = { peer: [], wasm: [], checked: [] };
  for (let round = 0; round < ROUNDS; round++) {
    rounds.peer.push(await peer.call("time"));
    rounds.wasm.push(probes.map((probe) => milliseconds(() => classify(probe))));
    rounds.checked.push(probes.map((probe) => milliseconds(() => check(probe))));
  }
  return {
    peerMs: meanOfMedians(rounds.peer),
    peerSteps: mean(peerSteps),
    wasmMs: meanOfMedians(rounds.wasm),
    checkedMs: meanOfMedians(rounds.checked),
    wasmSteps: mean(results.map((result) => result.iterations)),
    excess: Math.max(...excesses),
  };
}

/** @param {number[][]} rounds Each holds one time for each probe. */
function meanOfMedians(rounds) {
  return mean(rounds[0].map((_, probe) => median(rounds.map((times) => times[probe]))));
}

/**
 * @param {string} title
 * @param {string[]} cells
 */
function printRow(title, cells) {
  const padded = cells.map((cell, index) => cell.padStart(COLUMNS[index].length + 2));
  console.log(title.padEnd(26) + padded.join(""));
}
