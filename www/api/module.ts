import instantiate, * as exports from "../../build/wasm/occlusion_lab.js";

let pending: BufferSource | undefined;

/** Compiles the module now, without blocking. */
export async function load(bytes: BufferSource): Promise<void> {
  await instantiate({ module_or_path: bytes });
}

/** Compiles the module when it is first needed, so that importing the package costs little. */
export function loadOnFirstUse(bytes: BufferSource): void {
  pending = bytes;
}

export function wasm(): typeof exports {
  if (pending) {
    exports.initSync({ module: pending });
    pending = undefined;
  }
  return exports;
}
