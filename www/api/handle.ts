/** Owns a value in wasm memory, which the garbage collector frees late or never. */
export class Handle<Value extends { free(): void }> {
  #value: Value | undefined;
  readonly #name: string;

  constructor(value: Value, name: string) {
    this.#value = value;
    this.#name = name;
  }

  get(): Value {
    if (!this.#value) throw new Error(`this ${this.#name} has been disposed`);
    return this.#value;
  }

  dispose(): void {
    this.#value?.free();
    this.#value = undefined;
  }
}
