import type * as native from "#wasm";
import { sharesOf } from "./align.js";
import {
  check,
  checkBytes,
  checkKeys,
  checkLength,
  checkOptions,
  checkPicture,
  checkString,
  labelFrom,
  labelledFrom,
} from "./checks.js";
import { startAccuracy, type Experiment } from "./experiments.js";
import { checkFiles, isManifest, layoutFrom, levelOf, zipFiles } from "./files.js";
import { Follower } from "./follower.js";
import { Handle } from "./handle.js";
import { wasm } from "./module.js";
import { Solver, finish } from "./stepper.js";
import type {
  Aligned,
  Classification,
  ClassifyOptions,
  Eyes,
  GalleryFile,
  Label,
  LabelledInput,
  LabelledPicture,
  LabelOptions,
  Layout,
  MeasureOptions,
  PictureInput,
  Restoration,
  SkippedFile,
  WorkingSize,
} from "./types.js";

let wrap: (gallery: native.Gallery) => Gallery;

/** @internal Lets the API, and no caller of it, reach the constructor. */
export function galleryFrom(gallery: native.Gallery): Gallery {
  return wrap(gallery);
}

/** The known pictures, at one working size, that probes are compared with. */
export class Gallery {
  /** Each label once, in the order of first appearance. */
  declare readonly labels: string[];
  /** How many pictures there are. */
  declare readonly size: number;
  /** The working size. */
  declare readonly width: number;
  declare readonly height: number;
  /** The files that were left out, and why. */
  declare readonly skipped: SkippedFile[];
  readonly #handle: Handle<native.Gallery>;

  static {
    wrap = (gallery) => new Gallery(gallery);
  }

  private constructor(gallery: native.Gallery) {
    this.#handle = new Handle(gallery, "gallery");
    Object.assign(this, gallery.summary());
  }

  static fromImages(images: readonly LabelledInput[], size: WorkingSize = {}): Gallery {
    const labelled = labelledFrom(images, "images");
    checkKeys(size, "the working size", ["width", "height"]);
    return built(size, (builder) => {
      const pictures = labelled.map(({ image }) => image);
      // First at their smallest, so that what cannot fit even then is not read.
      builder.checkFit(pictures, new Uint8Array(pictures.length).fill(1));
      builder.checkFit(
        pictures,
        Uint8Array.from(pictures, (one) => Number(hasWholeLevels(one))),
      );
      for (const [index, { label, image }] of labelled.entries()) {
        builder.addPicture(label, image, `images[${index}].image`);
      }
    });
  }

  /** Reads picture files and zips, labelled as `labelsOf` does, and `.mat` and `.npz` files. */
  static fromFiles(
    files: readonly GalleryFile[],
    options: WorkingSize & LabelOptions = {},
  ): Gallery {
    checkFiles(files);
    return built(options, (builder) => {
      if (files.some(({ path }) => isManifest(path)))
        builder.addFile("saved.zip", zipFiles(files), {});
      else
        for (const { path, bytes, layout } of files)
          builder.addFile(path, bytes, layoutFrom(layout));
    });
  }

  /** A zip of PNGs, a folder a person, from which `fromFiles` makes this gallery again. */
  toZip(): Uint8Array<ArrayBuffer> {
    return this.#handle.get().toZip();
  }

  /** Copies of the pictures at the working size, in the order of a result's `coefficients`. */
  pictures(): LabelledPicture[] {
    return this.#handle.get().pictures();
  }

  /** Where this gallery's faces have their eyes, the one on the left first. */
  eyes(): Eyes {
    return this.#handle.get().eyes();
  }

  /** Frames a photo by its eyes, then refines the shift, scale and turn against this gallery. */
  align(photo: PictureInput, eyes: Eyes): Aligned {
    checkPicture(photo, "photo");
    return this.#handle.get().align(photo, sharesOf(eyes, "eyes"));
  }

  /** Starts to follow a face through a video, for the caller to feed and dispose of. */
  follow(): Follower {
    return new Follower(this.#handle.get().follow());
  }

  /** Names the probe. One of another size is first cropped and resized to the working size. */
  classify(probe: PictureInput, options: ClassifyOptions = {}): Classification {
    return finish(this.start(probe, options));
  }

  /**
   * Sets up what `classify` does, for the caller to step through and dispose of. If `warm` worked
   * on a similar probe with the same options, starting from its answer saves steps.
   */
  start(probe: PictureInput, options: ClassifyOptions = {}, warm?: Solver): Solver {
    checkPicture(probe, "probe");
    checkOptions(options, "options");
    check(warm === undefined || warm instanceof Solver, "warm", "a Solver", warm);
    return new Solver(this.#handle.get().start(probe, options), warm);
  }

  /** Finds what covers the probe, and fills it in from the photos of the person `label`. */
  restore(probe: PictureInput, label: Label): Restoration {
    checkPicture(probe, "probe");
    return this.#handle.get().restore(probe, labelFrom(label, "label"));
  }

  /**
   * Sets up a measurement of accuracy against share covered, for the caller to step through and
   * dispose of. It leaves out probes that are in this gallery, and those of people who are not.
   */
  measure(probes: Gallery, options: MeasureOptions): Experiment {
    check(probes instanceof Gallery, "probes", "a Gallery", probes);
    return startAccuracy(this.#handle.get(), probes.#handle.get(), options);
  }

  /** A new gallery of the first ten people other than `label`, to whom that person is a stranger. */
  others(label: Label): Gallery {
    return wrap(this.#handle.get().others(labelFrom(label, "label")));
  }

  /** Frees the gallery's memory. Results are plain copies, and outlive it. */
  dispose(): void {
    this.#handle.dispose();
  }
}

/** Collects a gallery a file at a time, reducing each picture so that memory stays small. */
export class GalleryBuilder {
  readonly #handle: Handle<native.GalleryBuilder>;

  constructor(options: WorkingSize & LabelOptions = {}) {
    this.#handle = new Handle(nativeBuilder(options), "builder");
  }

  /** Adds a picture file, or every picture in a zip, `.mat` or `.npz`. If it throws, nothing was added. */
  addFile(path: string, bytes: Uint8Array, layout?: Layout): void {
    checkString(path, "path");
    checkBytes(bytes, "bytes");
    this.#handle.get().addFile(path, bytes, layoutFrom(layout));
  }

  addPicture(label: Label, image: PictureInput): void {
    const text = labelFrom(label, "label");
    checkPicture(image, "image");
    this.#handle.get().addPicture(text, image, "image");
  }

  /** A gallery of what has been added so far. It outlives the builder. */
  build(): Gallery {
    return wrap(this.#handle.get().build());
  }

  dispose(): void {
    this.#handle.dispose();
  }
}

/** Such a picture takes a quarter of the memory. */
function hasWholeLevels({ data }: PictureInput): boolean {
  if (data instanceof Uint8Array) return true;
  let at = 0;
  while (at < data.length && data[at] === (Number(data[at]) & 255)) at++;
  return at === data.length;
}

function nativeBuilder(options: WorkingSize & LabelOptions): native.GalleryBuilder {
  checkKeys(options, "a gallery", ["width", "height", "labelBy"]);
  if (options.width !== undefined) checkLength(options.width, "width");
  if (options.height !== undefined) checkLength(options.height, "height");
  return new (wasm().GalleryBuilder)(options.width, options.height, levelOf(options));
}

function built(
  options: WorkingSize & LabelOptions,
  fill: (builder: native.GalleryBuilder) => void,
): Gallery {
  const builder = nativeBuilder(options);
  try {
    fill(builder);
    return wrap(builder.build());
  } finally {
    builder.free();
  }
}
