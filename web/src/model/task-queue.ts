/** Runs tasks one after another, so that quick keys and strokes keep their order. */
export class TaskQueue {
  #last = Promise.resolve();
  readonly #onError: (error: unknown) => void;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  /** The promise is fulfilled when the task is over, even if it has failed. */
  add(task: () => void | Promise<void>): Promise<void> {
    return (this.#last = this.#last.then(task).catch(this.#onError));
  }
}
