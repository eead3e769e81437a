/** The types of `occlusion-lab/occlusion-lab.js`, which need no Lit. */
import type { ResultDetail } from "../core/result-event.js";
import type { LabState } from "../core/state/state.js";
import type { Shorthand } from "./attributes.js";

export type { LabState, ResultDetail };

type DeepPartial<T> = T extends unknown[] ? T : { [Key in keyof T]?: DeepPartial<T[Key]> };

export interface OcclusionLabElement
  extends HTMLElement, Pick<LabState, Exclude<Shorthand, "lesson">> {
  get state(): LabState;
  set state(given: DeepPartial<LabState>);
  lesson: number;
}

declare global {
  interface HTMLElementTagNameMap {
    "occlusion-lab": OcclusionLabElement;
  }
  interface GlobalEventHandlersEventMap {
    result: CustomEvent<ResultDetail>;
  }
}
