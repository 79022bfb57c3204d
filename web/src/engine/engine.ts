import type { FromWorker, ToWorker } from "./messages";
import type { Answer, Ask, OfFile, Progress, Question } from "./protocol";

const MOST_IDLE_WORKERS = 4;
/** A heap never shrinks, so a worker that has needed more than this is not kept. */
const MOST_KEPT_BYTES = 128 << 20;
/** A cancelled request gets this long to finish, as most take less time than starting a worker. */
const GRACE_MILLISECONDS = 100;

export interface AskOptions<A extends Ask> {
  signal?: AbortSignal;
  onProgress?: (progress: Progress<A>) => void;
}

/**
 * The engine, in as many workers as there are requests. A page from a file shares no memory with its
 * workers, so the only way to stop a search is to end its worker.
 */
export class Engine {
  readonly #module: WebAssembly.Module;
  readonly #script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  readonly #idle: Worker[] = [];

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  /** Rejects with the engine's reason if the request cannot be answered. */
  ask<A extends Ask>(
    ask: A,
    question: Question<A>,
    { signal, onProgress }: AskOptions<A> = {},
  ): Promise<Answer<A>> {
    const { file = "", ...fields } = question as Partial<OfFile>;
    const worker = this.#take();
    return new Promise((resolve, reject) => {
      let grace: number | undefined;
      const cancel = (): void => {
        reject(new Error("the request was cancelled"));
        grace = window.setTimeout(() => worker.terminate(), GRACE_MILLISECONDS);
      };
      const finish = (isReusable: boolean): void => {
        signal?.removeEventListener("abort", cancel);
        clearTimeout(grace);
        if (isReusable && this.#idle.length < MOST_IDLE_WORKERS) this.#idle.push(worker);
        else worker.terminate();
      };
      const crash = (reason: string): void => {
        finish(false);
        reject(new Error(`the engine stopped: ${reason}`));
      };

      worker.onerror = (event) => crash(event.message);
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("crash" in data) {
          crash(data.crash);
        } else if ("answer" in data) {
          finish(data.heapBytes <= MOST_KEPT_BYTES);
          const answer = JSON.parse(data.answer) as Answer<A> | { error: string };
          if ("error" in answer) reject(new Error(answer.error));
          else resolve(answer);
        } else if (!signal?.aborted) {
          onProgress?.(JSON.parse(data.progress) as Progress<A>);
        }
      };
      signal?.addEventListener("abort", cancel);
      worker.postMessage({ request: JSON.stringify({ ask, ...fields }), file } satisfies ToWorker);
    });
  }

  /** One idle worker is always kept, so that no request waits for a worker to start. */
  #take(): Worker {
    const worker = this.#idle.pop() ?? this.#start();
    if (this.#idle.length === 0) this.#idle.push(this.#start());
    return worker;
  }

  #start(): Worker {
    const worker = new Worker(this.#script);
    worker.postMessage({ module: this.#module } satisfies ToWorker);
    return worker;
  }
}
