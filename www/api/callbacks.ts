import { check, checkPicture, labelFrom } from "./checks.js";
import type { OwnMethod, OwnOccluder, Picture, PictureInput } from "./types.js";

/** The caller's functions as the module calls them: checked, and with what they throw kept whole. */
export class Callbacks {
  #thrown?: { error: unknown };

  method(method: OwnMethod, index: number): object {
    const name = `what methods[${index}] returns`;
    const labelOf = (probe: Picture): string | null => {
      const label = method(probe);
      check(!((label as unknown) instanceof Promise), name, "a label, at once", label);
      return label === null ? null : labelFrom(label, name);
    };
    const value = method.name || `method ${index + 1}`;
    return Object.defineProperty(this.#watched(labelOf), "name", { value });
  }

  occluder(occluder: OwnOccluder): object {
    return this.#watched((probe: Picture, share: number, seed: number): PictureInput => {
      const covered = occluder(probe, share, seed);
      checkPicture(covered, "occluder(…)");
      return covered;
    });
  }

  /** For any call into the module that may call back. */
  during<T>(call: () => T): T {
    try {
      return call();
    } catch (error) {
      throw this.#thrown ? this.#thrown.error : error;
    } finally {
      this.#thrown = undefined;
    }
  }

  #watched<Given extends unknown[], T>(call: (...given: Given) => T): (...given: Given) => T {
    return (...given) => {
      try {
        return call(...given);
      } catch (error) {
        this.#thrown = { error };
        throw error;
      }
    };
  }
}
