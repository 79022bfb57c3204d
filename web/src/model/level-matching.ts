import type { KnownLevel } from "../store/work";

/** Two levels match if they have the same key. The surest key is first; empty ones never match. */
const MATCH_KEYS: ((level: KnownLevel) => string)[] = [
  ({ digest, name }) => `${digest} ${name}`,
  ({ digest }) => digest,
  ({ name }) => name,
];

/**
 * Finds the levels of a file again after an edit. For each of `after`, it gives the index of the
 * same level in `before`, or nothing if the level is new. `isTruncated` says that `after` stops at
 * a mistake.
 */
export function matchLevels(
  before: KnownLevel[],
  after: KnownLevel[],
  isTruncated = false,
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

  // The unchanged levels at both ends are matched first, so that identical levels do not swap.
  const added = after.length - before.length;
  for (let to = 0; isUnchanged(to, to); to++) match(to, to);
  for (let to = after.length - 1; isUnchanged(to - added, to); to--) match(to - added, to);

  for (const keyOf of MATCH_KEYS) {
    const candidates = Map.groupBy([...unmatched].reverse(), ([, level]) => keyOf(level));
    candidates.delete("");
    for (const [to, level] of after.entries()) {
      const [from] = (sources[to] === undefined && candidates.get(keyOf(level))?.pop()) || [];
      if (from !== undefined) match(from, to);
    }
  }

  // An edited level with no name can be matched only by its neighbours.
  for (let to = 0; to < after.length; to++) {
    if (sources[to] !== undefined) continue;
    const from = (sources[to - 1] ?? -1) + 1;
    let [newCount, goneCount] = [0, 0];
    while (to + newCount < after.length && sources[to + newCount] === undefined) newCount++;
    while (goneCount <= newCount && unmatched.has(from + goneCount)) goneCount++;
    if (
      newCount === goneCount ||
      (newCount < goneCount && isTruncated && to + newCount === after.length)
    ) {
      for (let i = 0; i < newCount; i++)
        if (before[from + i]?.name === after[to + i]?.name) match(from + i, to + i);
    }
    to += newCount;
  }
  return sources;
}

/** The new number of a level, or its old one if it has gone. */
export function renumbered(level: number, sources: (number | undefined)[]): number {
  return sources.indexOf(level - 1) + 1 || level;
}
