import { html, type TemplateResult } from "lit";
import { FACES_NAMES, type FacesName } from "../../worker/protocol.js";
import { facesNamed, type Catalogue } from "../core/catalogue.js";
import { withFaces } from "../core/state/state.js";
import type { Store } from "../core/store.js";
import { chip } from "./controls.js";

const FACES: Record<FacesName, [title: string, line: string]> = {
  studio: ["Studio", "Simulated light on one photo each."],
  snapshots: ["Snapshots", "Real photos, held out of the gallery."],
};

/** So that switching straight back returns to the very picture, which may be the user's own. */
const lastSwitch = new WeakMap<Store, { faces: FacesName; from: number; to: number }>();

/** Chooses between the built-in galleries, and keeps the person on show. */
export function facesSwitch(store: Store, catalogue: Catalogue): TemplateResult {
  const { state } = store;
  const choose = (faces: FacesName): void => {
    const label = facesNamed(catalogue, state.faces).probes[state.probe]?.label;
    const same = facesNamed(catalogue, faces).probes.findIndex((each) => each.label === label);
    if (faces === state.faces) return;
    const last = lastSwitch.get(store);
    const probe = last?.to === state.probe && last.faces === faces ? last.from : Math.max(same, 0);
    lastSwitch.set(store, { faces: state.faces, from: state.probe, to: probe });
    store.update({ ...withFaces(state, faces), probe });
  };
  const alone = state.faces === "studio" ? catalogue.builtInStudio : catalogue.builtIn;
  const hasOwn = facesNamed(catalogue, state.faces).atoms !== alone.atoms;
  const withOwn = `${state.faces === "studio" ? "Simulated light" : "Real photos"}, with your own pictures.`;
  return html`<div class="faces-switch" part="gallery">
    <div role="group" aria-label="Gallery">
      ${FACES_NAMES.map((name) => chip(FACES[name][0], name === state.faces, () => choose(name)))}
    </div>
    <p class="note">${hasOwn ? withOwn : FACES[state.faces][1]}</p>
  </div>`;
}
