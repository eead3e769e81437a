import { messageOf } from "../../errors.js";
import { fragmentOf, holdsState, stateOfLink } from "../core/state/link.js";
import { OPENING_STATE, type LabState } from "../core/state/state.js";
import type { Store } from "../core/store.js";
import { attributesOf, withAttributes } from "./attributes.js";

/** Safari allows a page a hundred changes of address in half a minute. */
const ADDRESS_MS = 350;
/** A longer state takes over a millisecond to write, so it waits until the changes have stopped. */
const LONG_STATE = 50_000;
const QUIET_MS = 1000;

export interface SyncListener {
  /** Throws the cause if the state cannot be shown. */
  check(state: LabState): void;
  complain(complaint?: string): void;
}

/** Keeps the store, the element's attributes and, on the standalone page, the address in step. */
export class StateSync {
  /** Settles once everything asked for so far is in the store. */
  settled: Promise<unknown> = Promise.resolve();
  private changed = new Map<string, string | null>();
  private reading = 0;
  private writing = false;
  private quietTimer?: ReturnType<typeof setTimeout>;
  private addressTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly element: HTMLElement,
    private readonly store: Store,
    private readonly listener: SyncListener,
  ) {}

  /** Attributes that are set together are read together, so their order does not matter. */
  attributeChanged(name: string, text: string | null): void {
    if (this.writing) return;
    const isFirst = this.changed.size === 0;
    this.changed.set(name, text);
    if (!isFirst) return;
    this.take("This lab’s settings", () => {
      const { changed, store } = this;
      this.changed = new Map();
      store.areFacesChosen ||= !!(changed.get("faces") ?? changed.get("state"));
      return withAttributes(store.state, changed, store.areFacesChosen);
    });
  }

  /** An embedded element never touches its host's address. */
  followAddress(signal: AbortSignal): void {
    if (!this.element.hasAttribute("standalone")) return;
    const read = (): void => {
      const { hash } = location;
      clearTimeout(this.addressTimer);
      this.store.areFacesChosen ||= holdsState(hash);
      if (holdsState(hash)) this.take("This link", () => stateOfLink(hash));
    };
    addEventListener("hashchange", read, { signal });
    signal.addEventListener("abort", () => clearTimeout(this.addressTimer));
    read();
  }

  /** For a state that was taken before there was anything to check it against. */
  recheck(): void {
    const subject = holdsState(location.hash) ? "This link" : "This lab’s settings";
    try {
      this.listener.check(this.store.state);
    } catch (error) {
      this.refuse(subject, error);
    }
  }

  /** Call it when the user, or a script, has changed the state. */
  reflect(): void {
    if (this.reading > 0) return;
    clearTimeout(this.quietTimer);
    if ((this.element.getAttribute("state")?.length ?? 0) < LONG_STATE) this.write();
    else this.writeWhenQuiet();
  }

  private writeWhenQuiet(): void {
    const { state } = this.store;
    clearTimeout(this.addressTimer);
    this.quietTimer = setTimeout(() => {
      if (this.store.state === state && this.reading === 0) this.write();
      else this.writeWhenQuiet();
    }, QUIET_MS);
  }

  private write(): void {
    this.writing = true;
    for (const [name, text] of attributesOf(this.store.state, this.element)) {
      if (text === null) this.element.removeAttribute(name);
      else this.element.setAttribute(name, text);
    }
    this.writing = false;
    if (!this.element.hasAttribute("standalone")) return;
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => void this.writeAddress(), ADDRESS_MS);
  }

  private async writeAddress(): Promise<void> {
    const fragment = await fragmentOf(this.store.state);
    // A frame made from `srcdoc` has no address, and throws.
    if (location.protocol !== "about:") history.replaceState(history.state, "", fragment);
  }

  private take(subject: string, read: () => Promise<LabState>): void {
    this.reading++;
    this.settled = this.settled
      .then(read)
      .then((state) => {
        this.listener.check(state);
        this.listener.complain(undefined);
        this.store.replace(state);
      })
      .catch((error: unknown) => this.refuse(subject, error))
      .finally(() => this.reading--);
  }

  /** What was asked for stays in the address or the attributes, so that it can be mended. */
  private refuse(subject: string, error: unknown): void {
    const cause = messageOf(error);
    this.listener.complain(`${subject} could not be opened: ${cause}. Here is the usual lab.`);
    clearTimeout(this.quietTimer);
    this.reading++;
    this.store.replace(OPENING_STATE);
    this.reading--;
  }
}
