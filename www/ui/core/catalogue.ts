import {
  Gallery,
  methods,
  occluders,
  recoveryExperiments,
  recoveryMethods,
} from "../../api/core.js";
import type {
  GalleryFile,
  LabelledPicture,
  Method,
  Occluder,
  Picture,
  RecoveryExperiment,
} from "../../api/core.js";
import {
  GALLERY_FILES,
  PROBE_FILES,
  loadOnMainThread,
  unloadFromMainThread,
} from "./worker/embedded.js";

export interface Faces {
  /** The gallery's pictures, in the order of the coefficients. */
  atoms: LabelledPicture[];
  probes: LabelledPicture[];
}

/** The faces and methods on offer. Labs with no pictures of their own share one. */
export interface Catalogue extends Faces {
  builtIn: Faces;
  /** The user's pictures to cover with and to recover. */
  occluder?: Picture;
  subject?: Picture;
  methods: Method[];
  recoveryMethods: Method[];
  experiments: RecoveryExperiment[];
  occluders: Occluder[];
}

export const ORL_CREDIT = "ORL faces: Olivetti Research Laboratory (Samaria and Harter, 1994).";

/** A lab that is moved leaves the page for a moment, and should not have to load again. */
const LINGER_MS = 1000;

let loading: Promise<Catalogue> | undefined;
let borrowers = 0;

function readPictures(files: GalleryFile[]): LabelledPicture[] {
  const gallery = Gallery.fromFiles(files);
  const pictures = gallery.pictures();
  gallery.dispose();
  return pictures;
}

/** The catalogue and this thread's module last until every borrower's signal has aborted. */
export function borrowCatalogue(signal: AbortSignal): Promise<Catalogue> {
  borrowers++;
  const catalogue = loadCatalogue();
  const giveBackSoon = (): void => void setTimeout(giveBack, LINGER_MS);
  const giveBackOnceLoaded = (): void => void catalogue.then(giveBackSoon, giveBackSoon);
  if (signal.aborted) giveBackOnceLoaded();
  else signal.addEventListener("abort", giveBackOnceLoaded);
  return catalogue;
}

function giveBack(): void {
  if (--borrowers > 0) return;
  loading = undefined;
  unloadFromMainThread();
}

function loadCatalogue(): Promise<Catalogue> {
  return (loading ??= loadOnMainThread().then(() => {
    const builtIn = { atoms: readPictures(GALLERY_FILES), probes: readPictures(PROBE_FILES) };
    return {
      ...builtIn,
      builtIn,
      methods: methods(),
      recoveryMethods: recoveryMethods(),
      experiments: recoveryExperiments(),
      occluders: occluders(),
    };
  }));
}

/** Throws an error that lists the choices. */
export function named<Entry extends { name: string }>(
  entries: Entry[],
  name: string,
  kind = "method",
): Entry {
  const entry = entries.find((candidate) => candidate.name === name);
  if (entry) return entry;
  const known = entries.map((candidate) => candidate.name).join(", ");
  throw new Error(`there is no ${kind} called "${name}"; choose from ${known}`);
}

/** The first probe stands in for one that went with an earlier gallery. */
export function probeAt({ probes }: Catalogue, index: number): LabelledPicture {
  const probe = probes[index] ?? probes[0];
  if (!probe) throw new Error("There are no probes.");
  return probe;
}
