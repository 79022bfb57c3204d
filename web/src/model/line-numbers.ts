/**
 * Rewrites the line numbers that a user has typed, so that they name the same lines after an edit.
 * A line that has itself been changed keeps its number.
 */
export function followLines(typed: string, before: string, after: string): string {
  if (!typed) return typed;
  const [old, now] = [before.split("\n"), after.split("\n")];
  return typed.replace(/\d+/g, (number) => {
    const index = Number(number) - 1;
    const places = now.flatMap((line, at) => (line === old[index] ? [at] : []));
    const [nearest = index] = places.sort((a, b) => Math.abs(a - index) - Math.abs(b - index));
    return String(nearest + 1);
  });
}
