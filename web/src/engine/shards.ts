// Workers share no memory, so work on many levels is split into shards, and then put together.
import { reasonOf } from "../words";
import type { AskOptions, Engine } from "./engine";
import type { Check, CheckRequest, GenerateRequest, Limits, MadeLevel } from "./protocol";
import { Query } from "./query";
import { CORES, onAllCores } from "./worker-pool";

/** Levels differ in cost, so a core that finishes its shard early takes another. */
const SHARDS_FOR_EACH_CORE = 16;

export interface Tally {
  done: number;
  wanted: number;
}

function shardsOf(count: number): { number: number; count: number }[] {
  return Array.from({ length: count }, (_, index) => ({ number: index + 1, count }));
}

function shareOf({ megabytes }: Limits, shards: number): Limits {
  return { megabytes: megabytes && Math.ceil(megabytes / Math.min(shards, CORES)) };
}

export async function checkInShards(
  engine: Engine,
  request: CheckRequest,
  { signal, onProgress }: AskOptions<Tally>,
): Promise<Check> {
  const { levels } = await engine.ask("read", request, { signal });
  const shards = shardsOf(Math.min(levels.length, SHARDS_FOR_EACH_CORE * CORES));
  const results = {};
  const report = (): void =>
    onProgress?.({ done: Object.keys(results).length, wanted: levels.length });
  report();
  await onAllCores(shards, async (shard) => {
    const question = { ...request, ...shareOf(request, shards.length), shard };
    Object.assign(results, (await engine.ask("check_shard", question, { signal })).results);
    report();
  });
  return engine.ask("check", { ...request, results }, { signal });
}

export class Comparison extends Query<"check", Tally> {
  protected override send(
    engine: Engine,
    _: "check",
    request: CheckRequest,
    options: AskOptions<Tally>,
  ): Promise<Check> {
    return checkInShards(engine, request, options);
  }
}

export interface Making extends Tally {
  drafts: number;
  seconds: number;
}

export interface Made extends Tally {
  /** Null if no level was made. */
  text: string | null;
  /** Why some levels are missing, or empty. */
  cause: string;
}

/** Makes the levels that the command would. If it is cancelled or fails, it keeps those it has. */
export async function generateInShards(
  engine: Engine,
  request: GenerateRequest & Limits,
  options: AskOptions<Making>,
  cores = CORES,
): Promise<Made> {
  const wanted = request.count ?? 1;
  const shards = shardsOf(Number.isInteger(wanted) && wanted > 1 ? Math.min(wanted, cores) : 1);
  const parts = shards.map((shard) => ({ shard, made: [] as MadeLevel[], drafts: 0 }));
  let cause = "";
  await onAllCores(parts, async (part) => {
    const question = { ...request, ...shareOf(request, shards.length), shard: part.shard };
    try {
      const { made = [], shortfall } = await engine.ask("generate", question, {
        signal: options.signal,
        onProgress: ({ made, drafts, seconds }) => {
          if (made) part.made.push(made);
          part.drafts = drafts;
          const done = parts.flatMap(({ made }) => made).length;
          const allDrafts = parts.reduce((sum, { drafts }) => sum + drafts, 0);
          options.onProgress?.({ done, wanted, drafts: allDrafts, seconds });
        },
      });
      part.made = made;
      cause ||= shortfall.replace(/^made .*?: /, "");
    } catch (error) {
      cause = options.signal?.aborted ? "you stopped it" : reasonOf(error);
      if (parts.every(({ made }) => made.length === 0) && !options.signal?.aborted) throw error;
    }
  });
  const made = parts.flatMap((part) => part.made);
  const { text, count: done } = await engine.ask("gather", { make: request.make, made });
  // Two shards may make the same level. One search of them all finds another in its place.
  if (done < made.length && !cause) return generateInShards(engine, request, options, 1);
  return { text, done, wanted, cause };
}
