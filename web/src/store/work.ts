import * as v from "valibot";

const KnownLevelSchema = v.object({ name: v.string(), digest: v.string() });
export type KnownLevel = v.InferOutput<typeof KnownLevelSchema>;

const MovesSchema = v.optional(v.record(v.pipe(v.string(), v.digits()), v.array(v.string())), {});

/**
 * A file and the user's place in it. Old links and stored files must still open, so fields may be
 * added but never changed.
 */
export const WorkSchema = v.object({
  name: v.string(),
  /** With the line ends that the file came with. */
  text: v.string(),
  /** If empty, the kind is detected from the text. */
  kind: v.optional(v.string(), ""),
  level: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1)), 1),
  /** What has been played, by the level's number. */
  moves: MovesSchema,
  /** The moves that the user has kept as solutions. */
  solutions: MovesSchema,
  /** The levels that those numbers refer to. They lag behind the text until it has been read. */
  levels: v.optional(v.array(KnownLevelSchema), []),
  encoding: v.optional(v.string(), "UTF-8"),
  has_byte_order_mark: v.optional(v.boolean(), false),
});

export type Work = v.InferOutput<typeof WorkSchema>;
export type Contents = Pick<Work, "text" | "encoding" | "has_byte_order_mark">;

export function newWork(fields: v.InferInput<typeof WorkSchema>): Work {
  return v.parse(WorkSchema, fields);
}

export function areEqual(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}
