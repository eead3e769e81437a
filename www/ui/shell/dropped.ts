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

const SHEET = /\.(csv|tsv|txt)$/i;
/** A probe's id in a test set. */
const PROBE_ID = /[a-z]-[\da-f]{8}-\d/;

/** Whether they were taken. A video of a face goes to Live, and any other to Recover. */
export function routeFiles(files: File[], lab: Host, store: Store, client: SolverClient): boolean {
  const [{ hide, view }, [file, other]] = [store.state, files];
  if (!file || !takesPictures(hide)) return false;
  const open = (name: ViewName): void => {
    store.update({ view: name });
    for (const each of files) lab.view.takeFile?.(each);
  };
  const [canMeasure, canRecover] = (["measure", "recover"] as const).map(
    (name) => view === name || !(hide.includes("tabs") || hide.includes(`tab-${name}`)),
  );
  if (files.every(({ name }) => SHEET.test(name))) {
    if (view === "measure" || (canMeasure && (other || !canRecover))) open("measure");
    else if (other || !canRecover) return false;
    else
      void file
        .slice(0, 4096)
        .text()
        .catch(() => "")
        .then((start) => open(canMeasure && PROBE_ID.test(start) ? "measure" : "recover"));
    return true;
  }
  if (other) return false;
  // Elsewhere, a .mat or .npz is a gallery.
  if (canRecover && (view === "recover" ? /\.(npy|npz|mat)$/i : /\.npy$/i).test(file.name)) {
    open("recover");
    return true;
  }
  if (!file.type.startsWith("video/")) return false;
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
