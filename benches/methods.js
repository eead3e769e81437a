import { methods } from "occlusion-lab";
import { Peer } from "./peer.js";
import { PROBLEMS, loadProblem } from "./solvers.js";
import { mean } from "./statistics.js";
import { milliseconds } from "./timing.js";

/** Times every classifier at its defaults, on the probes that the baseline is raced on. */
export async function measure() {
  const peer = new Peer();
  try {
    for (const name of PROBLEMS) {
      const { gallery, probes, title } = await loadProblem(peer, name);
      console.log(`\nEvery method on ${title}: mean (worst) ms a probe`);
      for (const { name: method } of methods()) {
        const time = () =>
          probes.map((probe) => milliseconds(() => gallery.classify(probe, { method })));
        // The first pass prepares the gallery, and lets the engine optimise the module.
        time();
        const times = time();
        console.log(
          `${method.padEnd(7)} ${mean(times).toFixed(1).padStart(6)} (${Math.max(...times).toFixed(1)})`,
        );
      }
      gallery.dispose();
    }
  } finally {
    peer.close();
  }
}
