import { computed, effect, signal, untracked } from "@preact/signals";
import type { LevelEntry, OfLevel, Scene, Solution } from "../engine/protocol";
import { CORES, onAllCores } from "../engine/worker-pool";
import { mode } from "../store/preferences";
import { reasonOf } from "../words";
import type { Workbench } from "./workbench";

/** Every level gets a short search before any gets a long one. */
const PASS_SECONDS = [0.5, 10];
/** The searches wait for a pause in typing. */
const DELAY_MILLISECONDS = 300;
const MOST_PICTURE_CELLS = 2500;

export interface Glance {
  scene?: Scene;
  /** The game's text when the picture was drawn, since that holds the sprites. */
  drawnWith?: string;
  solution?: Solution;
  error?: string;
  /** How many of the passes are over. */
  passes: number;
}

const keyOf = ({ digest, rules_digest }: LevelEntry): string => `${digest} ${rules_digest}`;

const isProved = (solution?: Solution): boolean =>
  solution?.verdict === "optimal" || solution?.verdict === "unsolvable";

export function isFinished({ solution, passes }: Glance): boolean {
  return isProved(solution) || passes === PASS_SECONDS.length;
}

/** Whether two results for one board are proved to differ. */
function differ(a: Solution, b: Solution): boolean {
  const rulesOut = (proof: Solution, other: Solution): boolean =>
    other.length !== null &&
    (proof.verdict === "unsolvable" || other.length < (proof.lower_bound ?? 0));
  return rulesOut(a, b) || rulesOut(b, a);
}

/**
 * Solves all the levels of the file in the background, one on each core. It starts when the user
 * first looks at them, and then follows every edit.
 */
export class Overview {
  readonly #bench: Workbench;
  readonly #isWanted = signal(false);
  /** By board and rules, so an edit to one level costs only that level's search. */
  readonly #glances = signal(new Map<string, Glance>());
  /** By board alone: the result that later ones are compared with. */
  readonly #accepted = signal(new Map<string, Solution>());

  readonly levels = computed(() =>
    (this.#bench.reading.latest.value?.answer?.levels ?? []).map((entry) => {
      const glance = this.#glances.value.get(keyOf(entry)) ?? { passes: 0 };
      const earlier = this.#accepted.value.get(entry.digest);
      const hasChanged = earlier && glance.solution && differ(earlier, glance.solution);
      return { entry, glance, was: hasChanged ? earlier : undefined };
    }),
  );
  readonly changedCount = computed(() => this.levels.value.filter(({ was }) => was).length);

  constructor(bench: Workbench) {
    this.#bench = bench;
    bench.library.openings.subscribe(() => {
      this.#isWanted.value = mode.value === "levels";
      this.#glances.value = new Map();
      this.#accepted.value = new Map();
    });
    mode.subscribe((now) => now === "levels" && (this.#isWanted.value = true));
    effect(() => {
      const { question, answer } = bench.reading.current.value ?? {};
      if (!this.#isWanted.value || !question || !answer) return;
      const controller = new AbortController();
      const timer = setTimeout(
        () => void this.#solveAll(question, answer.levels, controller.signal),
        untracked(() => this.#glances.value.size) > 0 ? DELAY_MILLISECONDS : 0,
      );
      return () => {
        clearTimeout(timer);
        controller.abort();
      };
    });
  }

  /** The present results become those that later ones are compared with. */
  acceptChanges(): void {
    const results = this.levels.value.flatMap(({ entry, glance: { solution } }) =>
      solution ? [[entry.digest, solution] as const] : [],
    );
    this.#accepted.value = new Map(results);
  }

  async #solveAll(
    file: Omit<OfLevel, "level">,
    levels: LevelEntry[],
    signal: AbortSignal,
  ): Promise<void> {
    const present = new Set(levels.map(keyOf));
    this.#glances.value = new Map([...this.#glances.value].filter(([key]) => present.has(key)));
    for (const pass of PASS_SECONDS.keys()) {
      await onAllCores(levels.entries(), async ([index, entry]) => {
        if (!signal.aborted) await this.#solve({ ...file, level: index + 1 }, entry, pass, signal);
      });
    }
  }

  async #solve(
    level: OfLevel,
    entry: LevelEntry,
    pass: number,
    signal: AbortSignal,
  ): Promise<void> {
    const { engine, file, limits, gameRules } = this.#bench;
    const glance = { passes: 0, ...this.#glances.value.get(keyOf(entry)) };
    const store = (): void => {
      if (!signal.aborted)
        this.#glances.value = new Map(this.#glances.value).set(keyOf(entry), { ...glance });
    };
    if (glance.drawnWith !== gameRules.value) {
      glance.drawnWith = gameRules.value;
      const { scene } = (await engine.ask("film", level, { signal }).catch(() => undefined)) ?? {};
      glance.scene = scene && scene.rows * scene.cols <= MOST_PICTURE_CELLS ? scene : undefined;
      store();
    }
    if (isFinished(glance) || glance.passes > pass || signal.aborted) return;
    const { seconds = Infinity, megabytes = 0 } = limits.value;
    const question = {
      ...level,
      seconds: Math.min(seconds, PASS_SECONDS[pass] ?? 0),
      megabytes: Math.ceil(megabytes / CORES),
      kept: file.work.value.solutions[level.level],
    };
    try {
      glance.solution = await engine.ask("solve", question, { signal });
    } catch (error) {
      glance.error = reasonOf(error);
    }
    glance.passes = pass + 1;
    store();
    const [now, earlier] = [glance.solution, this.#accepted.value.get(entry.digest)];
    if (now && !(earlier && (isProved(earlier) || differ(earlier, now))))
      this.#accepted.value = new Map(this.#accepted.value).set(entry.digest, now);
  }
}
