/** The module and the faces that the build embeds in the page's script. */
import galleryZip from "inline:gallery-zip";
import probesZip from "inline:probes-zip";
import studioZip from "inline:studio-zip";
import wasmGzip from "inline:wasm-gzip";
import type { GalleryFile } from "../../../api/core.js";
import { load, unload } from "../../../api/module.js";
import type { BuiltInFiles } from "../../../worker/protocol.js";

export const BUILT_IN_FILES: BuiltInFiles = {
  snapshots: [{ path: "gallery.zip", bytes: galleryZip }],
  studio: studioZip,
};
export const PROBE_FILES: GalleryFile[] = [{ path: "probes.zip", bytes: probesZip }];

let unpacked: Promise<Uint8Array<ArrayBuffer>> | undefined;
let loaded: Promise<void> | undefined;

async function gunzip(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const stream = new Response(bytes.slice()).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export function wasmBytes(): Promise<Uint8Array<ArrayBuffer>> {
  return (unpacked ??= gunzip(wasmGzip));
}

export function loadOnMainThread(): Promise<void> {
  return (loaded ??= wasmBytes().then(load));
}

export function unloadFromMainThread(): void {
  unpacked = loaded = undefined;
  unload();
}
