import type * as native from "#wasm";
import { check, checkBytes } from "./checks.js";
import { galleryFrom, type Gallery } from "./gallery.js";
import { Handle } from "./handle.js";
import { wasm } from "./module.js";
import type { Lamp, Picture, StudioProbe } from "./types.js";

/** One photo a person under simulated light. Its rates are not recognition accuracy. */
export class Studio {
  readonly #handle: Handle<native.Studio>;

  /** Takes the bytes of `faces/studio.zip`, and renders nothing yet. */
  constructor(bytes: Uint8Array) {
    checkBytes(bytes, "bytes");
    this.#handle = new Handle(new (wasm().Studio)(bytes), "studio");
  }

  /** A new gallery of each person in turn, under the same seven lamps. It outlives the studio. */
  gallery(): Gallery {
    return galleryFrom(this.#handle.get().gallery());
  }

  /** Three for each person in turn, each with a lamp of its own. */
  probes(): StudioProbe[] {
    return this.#handle.get().probes();
  }

  /** The pixels of `probes()[index]`, under `lamp` or else its own. */
  probe(index: number, lamp?: Readonly<Lamp>): Picture {
    const isIndex = Number.isInteger(index) && index >= 0 && index < 2 ** 31;
    check(isIndex, "index", "a whole number from 0", index);
    if (lamp !== undefined) checkLamp(lamp);
    return this.#handle.get().probe(index, lamp?.[0], lamp?.[1]);
  }

  /** Frees its memory. What it returned stays valid. */
  dispose(): void {
    this.#handle.dispose();
  }
}

function checkLamp(lamp: Readonly<Lamp>): void {
  check(Array.isArray(lamp) && lamp.length === 2, "lamp", "[azimuth, elevation]", lamp);
  for (const [at, angle] of lamp.entries()) {
    check(typeof angle === "number", `lamp[${at}]`, "a number of degrees", angle);
  }
}
