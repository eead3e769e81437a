/** The worker's entry point. */
import { load } from "../api/module.js";
import type { Command, Report, StartMessage } from "./protocol.js";
import { Service } from "./service.js";

let service: Service | undefined;

function report(message: Report): void {
  postMessage(message);
}

async function start({ wasm, files, eager }: StartMessage): Promise<void> {
  report({ type: "busy" });
  await load(wasm);
  service = new Service(files, report);
  if (eager) service.builtIn("studio");
}

onmessage = ({ data }: MessageEvent<StartMessage | Command>) => {
  // A rejection alone would never reach the page's `error` listener.
  if (data.type === "start") start(data).catch((error: unknown) => reportError(error));
  else service?.handle(data);
};
