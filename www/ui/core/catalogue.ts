import {
  Gallery,
  Studio,
  coverPhoto,
  methods,
  occluders,
  recoveryExperiments,
  recoveryMethods,
  samplePictures,
} from "../../api/core.js";
import type {
  GalleryFile,
  LabelledPicture,
  Lamp,
  Method,
  Occluder,
  Picture,
  RecoveryExperiment,
} from "../../api/core.js";
import type { FacesName } from "../../worker/protocol.js";
import type { LabState } from "./state/state.js";
import { memo } from "./values.js";
import {
  BUILT_IN_FILES,
  PROBE_FILES,
  loadOnMainThread,
  unloadFromMainThread,
} from "./worker/embedded.js";

export interface Faces {
  /** The gallery's pictures, in the order of the coefficients. */
  atoms: LabelledPicture[];
  probes: Probe[];
}

export interface Probe extends LabelledPicture {
  /** On the Studio: its own lamp, and how it looks under another. */
  lamp?: Lamp;
  under?(lamp: Lamp): Picture;
  /** Whether this very picture is an atom too, so that naming it proves nothing. */
  isInGallery?: boolean;
}

/** The faces and methods on offer. Its own `Faces` are Snapshots with the user's. */
export interface Catalogue extends Faces {
  /** Snapshots alone. */
  builtIn: Faces;
  /** The Studio with the user's, and alone. */
  studio: Faces;
  builtInStudio: Faces;
  /** The user's pictures to cover with and to recover. */
  occluder?: Picture;
  subject?: Picture;
  photos: Record<LabState["photo"], Picture | undefined>;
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

function picturesOf(gallery: Gallery): LabelledPicture[] {
  const pictures = gallery.pictures();
  gallery.dispose();
  return pictures;
}

/** A probe is lit when it is first wanted. */
function studioFaces(studio: Studio): Faces {
  const probes = studio.probes().map(({ label, lamp }, index): Probe => {
    const image = memo(() => studio.probe(index));
    const under = memo((other: Lamp) => studio.probe(index, other));
    return {
      label,
      lamp,
      under,
      get image() {
        return image();
      },
    };
  });
  return { atoms: picturesOf(studio.gallery()), probes };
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
    const read = (files: GalleryFile[]): LabelledPicture[] => picturesOf(Gallery.fromFiles(files));
    const builtIn = { atoms: read(BUILT_IN_FILES.snapshots), probes: read(PROBE_FILES) };
    const studio = studioFaces(new Studio(BUILT_IN_FILES.studio));
    return {
      ...builtIn,
      builtIn,
      studio,
      builtInStudio: studio,
      photos: { cat: coverPhoto(), skyline: samplePictures()[0]?.image },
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
export function probeAt({ probes }: Faces, index: number): Probe {
  const probe = probes[index] ?? probes[0];
  if (!probe) throw new Error("There are no probes.");
  return probe;
}

export function facesNamed(catalogue: Catalogue, name: FacesName): Faces {
  return name === "studio" ? catalogue.studio : catalogue;
}

/** What photo marks show. */
export function photoFor(
  { occluder, photos }: Catalogue,
  { photo }: LabState,
): Picture | undefined {
  return occluder ?? photos[photo];
}
