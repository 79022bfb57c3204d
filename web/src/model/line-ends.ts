// The editor and the engine end every line in LF. A file keeps its own line ends, even mixed ones.

export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/**
 * `edited`, whose lines end in LF, with the line ends of `original`. A new line gets the end that
 * most lines have.
 */
export function withLineEndsOf(original: string, edited: string): string {
  if (!original.includes("\r")) return edited;
  const [before, after] = [withLineFeeds(original).split("\n"), edited.split("\n")];
  const ends = original.match(/\r\n?|\n/g) ?? [];
  const usual = mostCommon(ends);

  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  const added = after.length - before.length;
  const rewritten = new Map(before.slice(head, before.length - tail).map((s, i) => [s, head + i]));
  const endOf = (line: string, index: number): string => {
    if (index === after.length - 1) return "";
    if (index < head || added === 0) return ends[index] ?? usual;
    return (
      ends[index >= after.length - tail ? index - added : (rewritten.get(line) ?? -1)] ?? usual
    );
  };
  return after.map((line, index) => line + endOf(line, index)).join("");
}

/** The engine ends its text in a line feed, where `original` may have none, or DOS's Ctrl-Z. */
export function withEndingOf(original: string, revised: string): string {
  const mark = original.endsWith("\x1a") ? "\x1a" : "";
  return (original.endsWith(`\n${mark}`) ? revised : revised.replace(/\n$/, "")) + mark;
}

function mostCommon(ends: string[]): string {
  const countOf = (end: string): number => ends.filter((each) => each === end).length;
  return ["\r\n", "\n", "\r"].reduce((best, end) => (countOf(end) > countOf(best) ? end : best));
}
