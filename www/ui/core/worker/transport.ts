/** The two places where the service can run, behind one interface. */
import workerSource from "inline:worker";
import type { Command, Report, StartMessage } from "../../../worker/protocol.js";
import { Service } from "../../../worker/service.js";
import { BUILT_IN_FILES, loadOnMainThread, wasmBytes } from "./embedded.js";

export interface Transport {
  /** Only after the "ready" report. */
  send(command: Command): void;
  /** Nothing is reported afterwards. */
  close(): void;
}

export interface TransportListener {
  report(report: Report): void;
  died(): void;
}

/** A classic worker from a Blob is the one kind that runs from disk and in sandboxed frames. */
export function inWorker(listener: TransportListener, eager: boolean): Transport {
  const url = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  let worker: Worker | undefined;

  let open = true;
  const start = (wasm: StartMessage["wasm"]): void => {
    if (!open) return;
    worker = new Worker(url, { name: "occlusion-lab" });
    worker.onmessage = ({ data }: MessageEvent<Report>) => listener.report(data);
    worker.onerror = (event) => {
      event.preventDefault();
      listener.died();
    };
    worker.postMessage({
      type: "start",
      wasm,
      files: BUILT_IN_FILES,
      eager,
    } satisfies StartMessage);
  };
  wasmBytes()
    .then(start)
    .catch(() => open && listener.died());

  return {
    send: (command) => worker?.postMessage(command),
    close: () => {
      open = false;
      if (worker) worker.onmessage = worker.onerror = null;
      worker?.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

/** For hosts that forbid workers. */
export function onMainThread(listener: TransportListener): Transport {
  let service: Service | undefined;
  let open = true;
  // Deferred, so that a listener never re-enters the service in the middle of a job.
  const report = (message: Report): void => queueMicrotask(() => open && listener.report(message));
  loadOnMainThread()
    .then(() => {
      if (open) service = new Service(BUILT_IN_FILES, report);
    })
    .catch(() => open && listener.died());

  return {
    send: (command) => service?.handle(command),
    close: () => {
      open = false;
      service?.dispose();
    },
  };
}
