import { GRACE_MILLISECONDS, type EngineWorker, type Job } from "./engine-worker";
import type { WorkerPool } from "./worker-pool";

/** A job that runs for longer is taken to hang, and its worker is ended. */
const MOST_SECONDS = 60;
const MOST_SECONDS_IF_CANCELLED = 10;

/**
 * Runs jobs in turn on one worker. That worker's engine caches the file and the game being played,
 * so a key costs the same however many moves came before it. To keep the cache, a cancelled job is
 * left to finish, and a large heap is tolerated, for as long as the file stays the same.
 */
export class PlayWorker {
  readonly #pool: WorkerPool;
  #worker: EngineWorker | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #cachedFile: Job["file"] | undefined;
  #wantedFile: Job["file"] | undefined;

  constructor(pool: WorkerPool) {
    this.#pool = pool;
  }

  run(job: Job): Promise<string> {
    this.#wantedFile = job.file;
    const answer = this.#queue.then(() => this.#runNow(job));
    this.#queue = answer.catch(() => undefined);
    return answer;
  }

  async #runNow(job: Job): Promise<string> {
    job.signal?.throwIfAborted();
    const worker = this.#workerFor(job.file);
    const start = performance.now();
    const watchdog = setInterval(() => {
      const seconds = (performance.now() - start) / 1000;
      const isOutdated = job.file !== this.#wantedFile;
      if (job.signal?.aborted && (isOutdated || seconds > MOST_SECONDS_IF_CANCELLED)) worker.end();
      else if (seconds > MOST_SECONDS) worker.end(`it gave no answer in ${MOST_SECONDS} seconds`);
    }, GRACE_MILLISECONDS);
    try {
      return await worker.run(job);
    } finally {
      clearInterval(watchdog);
    }
  }

  #workerFor(file: Job["file"]): EngineWorker {
    if (this.#worker?.hasLargeHeap && file !== this.#cachedFile) this.#worker.end();
    this.#cachedFile = file;
    if (!this.#worker?.isAlive) this.#worker = this.#pool.take();
    return this.#worker;
  }
}
