import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { TaskError, announce, outputOf, run } from "../scripts/support/commands.js";
import { inProject, inToolCache } from "../scripts/support/paths.js";

/** The Python peers, in a process of their own. peer.py has the calls. */
export class Peer {
  #process;
  #replies;

  constructor() {
    this.#process = spawn(ensurePython(), ["-B", inProject("benches/peer.py")], {
      env: peerEnvironment(),
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.#replies = createInterface(this.#process.stdout)[Symbol.asyncIterator]();
  }

  /**
   * @template Reply
   * @param {"load" | "calibrate" | "time" | "excess" | "split"} name
   * @param {unknown[]} args
   * @returns {Promise<Reply>}
   */
  async call(name, ...args) {
    this.#process.stdin.write(`${JSON.stringify([name, ...args])}\n`);
    const { done, value } = await this.#replies.next();
    if (done) throw new TaskError(`The Python baseline stopped during "${name}".`);
    return JSON.parse(value);
  }

  close() {
    this.#process.stdin.end();
  }
}

export function peerEnvironment() {
  const env = { ...process.env };
  // They hold OpenBLAS to an older kernel, which would flatter wasm.
  delete env.OPENBLAS_CORETYPE;
  delete env.OPENBLAS_L2_SIZE;
  return env;
}

export function ensurePython() {
  const venv = inToolCache("bench-venv");
  const python = `${venv}/${process.platform === "win32" ? "Scripts" : "bin"}/python`;
  if (outputOf(python, ["-c", "import numpy, PIL, pyrpca, sklearn"]) === undefined) {
    announce(`Installing the peers in ${venv}`);
    run("python3", ["-m", "venv", "--clear", venv]);
    run(python, ["-m", "pip", "install", "--quiet", "-r", "benches/requirements.txt"]);
  }
  return python;
}
