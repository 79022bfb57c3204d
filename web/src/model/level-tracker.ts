import type { KnownLevel, Work } from "../store/work";
import { matchLevels, renumbered } from "./level-matching";

export type Numbering = Pick<Work, "level" | "moves" | "levels">;

/** Keeps the chosen level, and the moves played, with their levels as a file is edited. */
export class LevelTracker {
  /** The moves of levels that have gone or changed, by digest. A paste or an undo may bring one back. */
  readonly #orphanedMoves = new Map<string, string[]>();

  /** `read` is what the text now holds, up to its first mistake if `isTruncated`. */
  follow(old: Numbering, read: KnownLevel[], isTruncated: boolean): Numbering {
    const levels = read.map(({ name, digest }) => ({ name, digest }));
    const sources = matchLevels(old.levels, levels, isTruncated);
    if (isTruncated) {
      // The levels beyond the mistake are assumed to be still there.
      const seen = sources.reduce((count: number, from = -1) => Math.max(count, from + 1), 0);
      for (const level of old.levels.slice(seen)) {
        sources.push(seen + levels.length - read.length);
        levels.push(level);
      }
    }

    // A link's levels have not been read yet, so its moves keep their level numbers.
    const moves = Object.fromEntries(
      Object.entries(old.moves).filter(([number]) => Number(number) > old.levels.length),
    );
    for (const [to, { digest }] of levels.entries()) {
      const from = sources[to];
      const played = from === undefined ? this.#orphanedMoves.get(digest) : old.moves[from + 1];
      if (played) moves[to + 1] = played;
    }
    const present = new Set(levels.map(({ digest }) => digest));
    for (const digest of present) this.#orphanedMoves.delete(digest);
    for (const [from, { digest }] of old.levels.entries()) {
      const played = old.moves[from + 1];
      if (played && !present.has(digest)) this.#orphanedMoves.set(digest, played);
    }

    const level = renumbered(old.level, sources);
    return { level: isTruncated ? level : Math.min(level, levels.length), moves, levels };
  }
}
