import createGlue from "inline:glue";
import type * as Exports from "#wasm";

let glue: typeof Exports | undefined;
let pending: BufferSource | undefined;

function currentGlue(): typeof Exports {
  return (glue ??= createGlue());
}

/** Compiles the module now, without blocking. */
export async function load(bytes: BufferSource): Promise<void> {
  await currentGlue().default({ module_or_path: bytes });
}

/** Compiles the module when it is first needed, so that importing the package costs little. */
export function loadOnFirstUse(bytes: BufferSource): void {
  pending = bytes;
}

/** Leaves the module to the garbage collector, since its memory never shrinks. */
export function unload(): void {
  glue = undefined;
}

export function wasm(): typeof Exports {
  if (pending) {
    currentGlue().initSync({ module: pending });
    pending = undefined;
  }
  return currentGlue();
}
