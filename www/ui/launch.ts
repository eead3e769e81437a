import { SolverClient } from "../worker/client.js";
import { watchVisibility } from "./embed/visibility.js";

/**
 * Waits until the element is on screen, and opens its two lines to the worker. They pause while it
 * is away, and close with the signal.
 */
export async function launchClients(
  element: HTMLElement,
  signal: AbortSignal,
  seen: (visible: boolean) => void,
): Promise<[client: SolverClient, builtInClient: SolverClient]> {
  const clients: SolverClient[] = [];
  await watchVisibility(element, signal, (visible) => {
    seen(visible);
    for (const client of clients) client.pause(!visible);
  });
  const [client, builtInClient] = [new SolverClient(), new SolverClient()];
  clients.push(client, builtInClient);
  signal.addEventListener("abort", () => clients.forEach((each) => each.close()));
  // A worker cannot launch while this thread is busy, and decoding the faces keeps it so.
  await client.launched;
  return [client, builtInClient];
}
