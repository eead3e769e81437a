import type { Catalogue } from "../catalogue.js";
import { withOwn } from "../own-catalogue.js";
import type { OwnPictures } from "../own-pictures.js";
import { OWN_SUBJECT } from "../recover/state.js";
import { OPENING_STATE, type LabState } from "../state.js";

export function hasPictures({ gallery, probes, occluder, subject }: OwnPictures): boolean {
  return gallery.length + probes.length > 0 || !!occluder || !!subject;
}

/** The state for a lab that has `theirs` in place of the user's pictures, which it never names. */
export function portable(
  state: LabState,
  catalogue: Catalogue,
  own: OwnPictures,
  theirs: OwnPictures,
): LabState {
  if (own === theirs) return state;
  const { probes } = withOwn(catalogue, theirs);
  const stays = probes[state.probe]?.image === catalogue.probes[state.probe]?.image;
  const { recover } = state;
  const { source } = recover.picture;
  const isOwn = source === OWN_SUBJECT || own.gallery.some(({ label }) => label === source);
  return {
    ...state,
    probe: stays ? state.probe : OPENING_STATE.probe % probes.length,
    tool: state.tool === "photo" && !theirs.occluder ? "brush" : state.tool,
    recover: isOwn ? { ...recover, picture: { ...recover.picture, source: null } } : recover,
  };
}
