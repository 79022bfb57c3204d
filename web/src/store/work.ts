import * as v from "valibot";

/** A file and the user's place in it. Links and the browser's storage keep this: add, never change. */
export const WorkSchema = v.object({
  name: v.string(),
  text: v.pipe(
    v.string(),
    v.transform((text) => text.replace(/\r\n?/g, "\n")),
  ),
  /** Empty to tell it from the content. */
  kind: v.optional(v.string(), ""),
  level: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1)), 1),
  /** What has been played, by the level's number. */
  moves: v.optional(v.record(v.pipe(v.string(), v.digits()), v.array(v.string())), {}),
});

export type Work = v.InferOutput<typeof WorkSchema>;

export function newWork(name: string, text: string): Work {
  return v.parse(WorkSchema, { name, text });
}
