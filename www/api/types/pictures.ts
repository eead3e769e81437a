/** Grey, row by row. Photographs run from 0 to 255. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array | Float32Array;
}

export interface LabelledPicture {
  label: string;
  image: Picture;
}

/** A picture as calls take it. Its values are rounded to single precision. */
export interface PictureInput {
  width: number;
  height: number;
  data:
    | Uint8Array
    | Uint8ClampedArray
    | Uint16Array
    | Uint32Array
    | Int8Array
    | Int16Array
    | Int32Array
    | Float32Array
    | Float64Array;
}

/** A number stands for its string, which is how results give it. */
export type Label = string | number;

export interface LabelledInput {
  label: Label;
  image: PictureInput;
}

export interface SamplePicture {
  title: string;
  image: Picture;
}

/** A picture file or a zip. Its pictures are labelled by folder or by name: see `labelsOf`. */
export interface GalleryFile {
  path: string;
  bytes: Uint8Array;
}

/** The size at which a gallery compares pictures. A side left out follows the pictures' shape. */
export interface WorkingSize {
  width?: number;
  height?: number;
}

/** What names the person: the file, or the folder so many levels up, where 1 holds the file. */
export type LabelBy = "file" | number;

export interface LabelOptions {
  /** By default it follows from the structure of the paths. A saved zip keeps its own labels. */
  labelBy?: LabelBy;
}

export interface SkippedFile {
  path: string;
  reason: string;
}
