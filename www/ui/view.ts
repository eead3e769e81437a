import type { SolverClient } from "../worker/client.js";
import type { Catalogue } from "./catalogue.js";
import type { Exhibit } from "./share/exhibit.js";
import type { Pace, Store } from "./store.js";

/** The element, as its views see it. */
export interface ViewHost {
  requestUpdate(): void;
  readonly updateComplete: Promise<unknown>;
  dispatchEvent(event: Event): boolean;
}

export interface ViewContext {
  catalogue: Catalogue;
  store: Store;
  client: SolverClient;
  /** Its gallery is always the built-in one. */
  builtInClient: SolverClient;
  host: ViewHost;
}

/** What stands behind a tab. It is made when first shown, and lives on while hidden. */
export interface View {
  render(): unknown;
  /** Its controls in the masthead. */
  actions?(): unknown;
  /** Called for every change of the state. */
  follow(pace: Pace): void;
  /** Its answer, for "Share" to make a figure or a problem of. */
  exhibit?(): Exhibit;
  onKey?(event: KeyboardEvent): void;
  dispose?(): void;
}
