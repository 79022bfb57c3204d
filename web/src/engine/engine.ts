import { PlayWorker } from "./play-worker";
import type { Answer, Ask, OfFile, Progress, Question } from "./protocol";
import { WorkerPool } from "./worker-pool";

/** These use the engine's cached game, and never search. */
const PLAY_REQUESTS = new Set<Ask>(["input", "position", "point", "gesture"]);

export interface AskOptions<Report> {
  signal?: AbortSignal;
  onProgress?: (progress: Report) => void;
}

/** Sends requests to the WebAssembly engine, which runs in workers. */
export class Engine {
  readonly #pool: WorkerPool;
  readonly #playWorker: PlayWorker;

  constructor(module: WebAssembly.Module) {
    this.#pool = new WorkerPool(module);
    this.#playWorker = new PlayWorker(this.#pool);
  }

  /** Rejects with the engine's reason if the request cannot be answered, or if it is cancelled. */
  async ask<A extends Ask>(
    ask: A,
    question: Question<A>,
    { signal, onProgress }: AskOptions<Progress<A>> = {},
  ): Promise<Answer<A>> {
    const { file = "", ...fields } = question as Partial<OfFile>;
    const json = await (PLAY_REQUESTS.has(ask) ? this.#playWorker : this.#pool).run({
      request: JSON.stringify({ ask, ...fields }),
      file,
      signal,
      onProgress: (progress) => {
        if (!signal?.aborted) onProgress?.(JSON.parse(progress) as Progress<A>);
      },
    });
    signal?.throwIfAborted();
    const answer = JSON.parse(json) as Answer<A> | { error: string };
    if ("error" in answer) throw new Error(answer.error);
    return answer;
  }
}
