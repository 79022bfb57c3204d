import type { KnownLevel } from "../store/work";

/** From the surest sign that two levels are the same one to the weakest. Empty says nothing. */
const SIGNS: ((level: KnownLevel) => string)[] = [
  ({ digest, name }) => `${digest} ${name}`,
  ({ digest }) => digest,
  ({ name }) => name,
];

/**
 * Finds the levels of a file again after an edit. For each of `after`, it gives the index of the
 * same level in `before`, or nothing if the level is new. `isCutShort` says that `after` stops at
 * a mistake.
 */
export function matchLevels(
  before: KnownLevel[],
  after: KnownLevel[],
  isCutShort = false,
): (number | undefined)[] {
  const sources = after.map((): number | undefined => undefined);
  const unmatched = new Map(before.entries());
  const match = (from: number, to: number): void => {
    sources[to] = from;
    unmatched.delete(from);
  };
  const isUnchanged = (from: number, to: number): boolean =>
    unmatched.has(from) &&
    sources[to] === undefined &&
    before[from]?.digest === after[to]?.digest &&
    before[from]?.name === after[to]?.name;

  // Both ends come first, so that identical levels do not swap.
  const added = after.length - before.length;
  for (let to = 0; isUnchanged(to, to); to++) match(to, to);
  for (let to = after.length - 1; isUnchanged(to - added, to); to--) match(to - added, to);

  for (const signOf of SIGNS) {
    const candidates = Map.groupBy([...unmatched].reverse(), ([, level]) => signOf(level));
    candidates.delete("");
    for (const [to, level] of after.entries()) {
      const [from] = (sources[to] === undefined && candidates.get(signOf(level))?.pop()) || [];
      if (from !== undefined) match(from, to);
    }
  }

  // An edited level with no name is known only by its neighbours.
  for (let to = 0; to < after.length; to++) {
    if (sources[to] !== undefined) continue;
    const from = (sources[to - 1] ?? -1) + 1;
    let [came, went] = [0, 0];
    while (to + came < after.length && sources[to + came] === undefined) came++;
    while (went <= came && unmatched.has(from + went)) went++;
    if (came === went || (came < went && isCutShort && to + came === after.length)) {
      for (let i = 0; i < came; i++)
        if (before[from + i]?.name === after[to + i]?.name) match(from + i, to + i);
    }
    to += came;
  }
  return sources;
}

/** The new number of a level, or its old one if it has gone. */
export function renumbered(level: number, sources: (number | undefined)[]): number {
  return sources.indexOf(level - 1) + 1 || level;
}
