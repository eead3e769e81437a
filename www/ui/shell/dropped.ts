/** Which view a dropped file is for. What none takes goes on to "Your pictures". */
import type { PictureInput } from "../../api/core.js";
import { takesPictures } from "../core/state/parts.js";
import type { ViewName } from "../core/state/state.js";
import type { Store } from "../core/store.js";
import { glimpses } from "../core/video.js";
import type { View } from "../core/view.js";
import type { SolverClient } from "../core/worker/client.js";

interface Host {
  readonly view: View;
}

function hasFace(client: SolverClient, frames: PictureInput[]): Promise<boolean> {
  return new Promise((resolve, failed) =>
    client.request("hasFace", frames, { reply: (reply) => resolve(reply.hasFace), failed }),
  );
}

/** Whether it was taken. A video of a face goes to Live, and any other to Recover. */
export function routeFile(file: File, lab: Host, store: Store, client: SolverClient): boolean {
  const { hide, view } = store.state;
  if (!takesPictures(hide) || !file.type.startsWith("video/")) return false;
  const open = (name: ViewName): void => {
    store.update({ view: name });
    lab.view.takeFile?.(file);
  };
  const canRecover = view === "recover" || !(hide.includes("tabs") || hide.includes("tab-recover"));
  if (view === "recover" || hide.includes("live")) {
    if (canRecover) open("recover");
    return canRecover;
  }
  if (!canRecover || lab.view.isLive) open("recognise");
  else
    void glimpses(file)
      .then((frames) => hasFace(client, frames))
      // Recover says why a file cannot be read.
      .catch(() => false)
      .then((isFace) => open(isFace ? "recognise" : "recover"));
  return true;
}
