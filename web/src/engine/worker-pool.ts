import { EngineWorker, GRACE_MILLISECONDS, type Job } from "./engine-worker";

/** How many searches are worth running side by side. Each has a heap of its own, hence the cap. */
export const CORES = Math.min(navigator.hardwareConcurrency, 16);
const MOST_IDLE_WORKERS = Math.max(4, CORES);

/** Does a task for each item, with as many at a time as there are cores. */
export async function onAllCores<Item>(
  items: Iterable<Item>,
  task: (item: Item) => Promise<void>,
): Promise<void> {
  // The cores share this iterator, so each item is taken once.
  const queue = [...items].values();
  const work = async (): Promise<void> => {
    for (const item of queue) await task(item);
  };
  await Promise.all(Array.from({ length: CORES }, work));
}

/**
 * Gives each job a worker of its own. A page from a file shares no memory with its workers, so the
 * only way to stop a search is to end its worker.
 */
export class WorkerPool {
  readonly #module: WebAssembly.Module;
  readonly #script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  #idle: EngineWorker[] = [];

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  async run(job: Job): Promise<string> {
    const worker = this.take();
    let grace: number | undefined;
    const cancel = (): void => {
      grace = window.setTimeout(() => worker.end(), GRACE_MILLISECONDS);
    };
    job.signal?.addEventListener("abort", cancel);
    try {
      return await worker.run(job);
    } finally {
      job.signal?.removeEventListener("abort", cancel);
      clearTimeout(grace);
      if (worker.isAlive && !worker.hasLargeHeap && this.#idle.length < MOST_IDLE_WORKERS)
        this.#idle.push(worker);
      else worker.end();
    }
  }

  /** One idle worker is always kept, so that no request waits for a worker to start. */
  take(): EngineWorker {
    this.#idle = this.#idle.filter(({ isAlive }) => isAlive);
    const worker = this.#idle.pop() ?? this.#start();
    if (this.#idle.length === 0) this.#idle.push(this.#start());
    return worker;
  }

  #start(): EngineWorker {
    return new EngineWorker(this.#script, this.#module);
  }
}
