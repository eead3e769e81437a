import type { Catalogue } from "./catalogue.js";
import type { PictureStore } from "./pictures/store.js";
import type { Shareable } from "./shareable.js";
import type { Pace } from "./slice.js";
import type { Store } from "./store.js";
import type { SolverClient } from "./worker/client.js";
import type { TaskHost } from "./worker/task.js";

export interface ViewContext {
  catalogue: Catalogue;
  store: Store;
  client: SolverClient;
  /** Its gallery is always the built-in one. */
  builtInClient: SolverClient;
  host: TaskHost;
  element: HTMLElement;
  pictures: PictureStore;
}

/** What stands behind a tab. It is made when first shown, and lives on while hidden. */
export interface View {
  render(): unknown;
  /** Its controls in the masthead. */
  actions?(): unknown;
  /** Called for every change of the state. */
  follow(pace: Pace): void;
  takeFile?(file: File): void;
  /** Whether Live is on, or has just failed. */
  readonly isLive?: boolean;
  shareable?(): Shareable;
  /** What the keys for undo and redo act on. */
  readonly editor?: { onHistoryKey(event: KeyboardEvent): void };
}

export interface DialogContext extends Pick<
  ViewContext,
  "store" | "host" | "element" | "pictures"
> {
  lab: { readonly catalogue: Catalogue; readonly view: View };
}
