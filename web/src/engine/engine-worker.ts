import type { FromWorker, ToWorker } from "./messages";

/** A heap never shrinks, so a worker that has needed more than this is worth replacing. */
const LARGE_HEAP_BYTES = 128 << 20;
/** A cancelled request gets this long to finish, as most take less time than starting a worker. */
export const GRACE_MILLISECONDS = 100;

/** A request on its way to a worker. The request, its progress and its answer are JSON. */
export interface Job {
  request: string;
  file: string | Uint8Array;
  signal?: AbortSignal;
  onProgress: (progress: string) => void;
}

/** The page's end of one worker, which runs one job at a time. */
export class EngineWorker {
  isAlive = true;
  hasLargeHeap = false;

  readonly #worker: Worker;
  #reject: ((error: Error) => void) | undefined;

  constructor(script: string, module: WebAssembly.Module) {
    this.#worker = new Worker(script);
    this.#worker.onerror = (event) => this.end(event.message);
    this.#worker.postMessage({ module } satisfies ToWorker);
  }

  run({ request, file, onProgress }: Job): Promise<string> {
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("crash" in data) {
          this.end(data.crash);
        } else if ("answer" in data) {
          this.hasLargeHeap = data.heapBytes > LARGE_HEAP_BYTES;
          resolve(data.answer);
        } else {
          onProgress(data.progress);
        }
      };
      this.#worker.postMessage({ request, file } satisfies ToWorker);
    });
  }

  /** A job that is still running fails with this reason. */
  end(reason = "it was cancelled"): void {
    this.isAlive = false;
    this.#worker.terminate();
    this.#reject?.(new Error(`the engine stopped: ${reason}`));
  }
}
