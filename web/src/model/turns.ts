/** Runs steps one after another, so that quick keys and strokes keep their order. */
export class Turns {
  #last = Promise.resolve();
  readonly #onError: (error: unknown) => void;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  take(step: () => void | Promise<void>): void {
    this.#last = this.#last.then(step).catch(this.#onError);
  }
}
