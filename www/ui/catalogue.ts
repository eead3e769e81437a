import { Gallery, methods, occluders, recoveryExperiments, recoveryMethods } from "../api/core.js";
import type {
  GalleryFile,
  LabelledPicture,
  Method,
  Occluder,
  RecoveryExperiment,
} from "../api/core.js";
import { GALLERY_FILES, PROBE_FILES, loadOnMainThread } from "../worker/embedded.js";

/** The faces and methods on offer, shared by every lab on the page. */
export interface Catalogue {
  /** The gallery's pictures, in the order of the coefficients. */
  atoms: LabelledPicture[];
  probes: LabelledPicture[];
  methods: Method[];
  recoveryMethods: Method[];
  experiments: RecoveryExperiment[];
  occluders: Occluder[];
}

let loading: Promise<Catalogue> | undefined;

function readPictures(files: GalleryFile[]): LabelledPicture[] {
  const gallery = Gallery.fromFiles(files);
  const pictures = gallery.pictures();
  gallery.dispose();
  return pictures;
}

export function loadCatalogue(): Promise<Catalogue> {
  return (loading ??= loadOnMainThread().then(() => ({
    atoms: readPictures(GALLERY_FILES),
    probes: readPictures(PROBE_FILES),
    methods: methods(),
    recoveryMethods: recoveryMethods(),
    experiments: recoveryExperiments(),
    occluders: occluders(),
  })));
}

export function methodNamed({ methods }: Pick<Catalogue, "methods">, name: string): Method {
  const method = methods.find((candidate) => candidate.name === name);
  if (!method) throw new Error(`There is no method called "${name}".`);
  return method;
}

export function probeAt({ probes }: Catalogue, index: number): LabelledPicture {
  const probe = probes[index];
  if (!probe) throw new Error(`There is no probe number ${index}.`);
  return probe;
}
