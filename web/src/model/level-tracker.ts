import type { KnownLevel, Work } from "../store/work";
import { matchLevels, renumbered } from "./level-matching";

export type Numbering = Pick<Work, "level" | "moves" | "levels">;

/** Keeps the chosen level, and the moves played, with their levels as a file is edited. */
export class LevelTracker {
  /** The moves of levels that have gone or changed, by digest. A paste or an undo may bring one back. */
  readonly #leftBehind = new Map<string, string[]>();

  /** `read` is what the text now holds, up to its first mistake if `isCutShort`. */
  follow(old: Numbering, read: KnownLevel[], isCutShort: boolean): Numbering {
    const levels = read.map(({ name, digest }) => ({ name, digest }));
    const sources = matchLevels(old.levels, levels, isCutShort);
    if (isCutShort) {
      // The levels beyond the mistake are taken to be there still.
      const seen = sources.reduce((count: number, from = -1) => Math.max(count, from + 1), 0);
      for (const level of old.levels.slice(seen)) {
        sources.push(seen + levels.length - read.length);
        levels.push(level);
      }
    }

    // Moves for levels that have never been read, as from a link, have only their numbers.
    const moves = Object.fromEntries(
      Object.entries(old.moves).filter(([number]) => Number(number) > old.levels.length),
    );
    for (const [to, { digest }] of levels.entries()) {
      const from = sources[to];
      const played = from === undefined ? this.#leftBehind.get(digest) : old.moves[from + 1];
      if (played) moves[to + 1] = played;
    }
    const present = new Set(levels.map(({ digest }) => digest));
    for (const digest of present) this.#leftBehind.delete(digest);
    for (const [from, { digest }] of old.levels.entries()) {
      const played = old.moves[from + 1];
      if (played && !present.has(digest)) this.#leftBehind.set(digest, played);
    }

    const level = renumbered(old.level, sources);
    return { level: isCutShort ? level : Math.min(level, levels.length), moves, levels };
  }
}
