import { recover } from "occlusion-lab";
import { Peer } from "./peer.js";
import { median } from "./statistics.js";
import { milliseconds } from "./timing.js";

const [SIDE, RANK, SHARE] = [256, 10, 0.1];
const METHODS = ["rpca", "schatten"];
const ROUNDS = 3;

/** Times the built API beside `pyrpca`, on the same planted matrix. */
export async function measure() {
  const peer = new Peer();
  try {
    /** @type {{ truth: number[], damaged: number[] }} */
    const { truth, damaged } = await peer.call("plant", SIDE, RANK, SHARE);
    const matrix = { width: SIDE, height: SIDE, data: Float32Array.from(damaged) };
    console.log(
      `\nRecovery: ${SIDE} × ${SIDE} at rank ${RANK}, ${100 * SHARE}% outliers, one thread`,
    );
    for (const method of METHODS) {
      const error = relativeDistance(recover(matrix, { method }).lowRank.data, truth);
      /** @type {{ ms: number, error: number }[]} */
      const theirs = [];
      const ours = [];
      for (let round = 0; round < ROUNDS; round++) {
        theirs.push(await peer.call("time_rpca"));
        ours.push(milliseconds(() => recover(matrix, { method })));
      }
      const [peerMs, wasmMs] = [median(theirs.map(({ ms }) => ms)), median(ours)];
      console.log(
        `${method.padEnd(9)} ${wasmMs.toFixed(0)} ms, error ${error.toExponential(0)};`,
        `pyrpca ${peerMs.toFixed(0)} ms, error ${theirs[0].error.toExponential(0)};`,
        `${(peerMs / wasmMs).toFixed(1)}× its speed`,
      );
    }
  } finally {
    peer.close();
  }
}

/**
 * @param {ArrayLike<number>} found
 * @param {number[]} truth
 */
function relativeDistance(found, truth) {
  const squares = truth.reduce((sum, value, at) => sum + (found[at] - value) ** 2, 0);
  return Math.sqrt(squares / truth.reduce((sum, value) => sum + value ** 2, 0));
}
