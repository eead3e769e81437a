/** Owns a value in wasm memory, which the garbage collector frees late or never. */
export class Handle<Value extends { free(): void; checkRoom?(): void }> {
  #value: Value | undefined;
  readonly #name: string;

  constructor(value: Value, name: string) {
    this.#value = value;
    this.#name = name;
  }

  /** Throws if the value's next call might not find the memory that it needs. */
  get(): Value {
    if (!this.#value) throw new Error(`this ${this.#name} has been disposed`);
    this.#value.checkRoom?.();
    return this.#value;
  }

  dispose(): void {
    this.#value?.free();
    this.#value = undefined;
  }
}
