// From the form of the Generate dialog to the engine's request, and from its refusal back to a field.
import type { GenerateRequest } from "../engine/protocol";
import { capitalised, sentence } from "../words";

export interface Complaint {
  /** The name of the field that is wrong, if one alone is. */
  field?: string;
  text: string;
}

/** The engine names options as the command does. */
const LABELS: Partial<Record<string, string>> = {
  "--size": "Size",
  "--length": "Par",
  "--unique": "Only one shortest solution",
  "--no-dead-ends": "The player can never get stuck",
  "--unsolvable": "Proved to have no solution",
};

const FIELDS: [field: string, start: RegExp][] = [
  ["size", /^(--size: |(?=unexpected size))/],
  ["length", /^(--length: |(?=unexpected par))/],
  ["count", /^(?=a request is for)/],
];

export function labelOf(option: string): string {
  return LABELS[option] ?? capitalised(option.slice(2).replaceAll("-", " "));
}

export function requestIn(form: FormData): GenerateRequest {
  const fields = new Map(
    [...form].flatMap(([name, value]) =>
      typeof value === "string" && value.trim() ? [[name, value.trim()]] : [],
    ),
  );
  return {
    make: fields.get("make") ?? "",
    size: fields.get("size"),
    length: fields.get("length"),
    count: Number(fields.get("count") ?? 1),
    seed: fields.get("seed"),
    unique: fields.has("unique"),
    no_dead_ends: fields.has("no_dead_ends"),
    unsolvable: fields.has("unsolvable"),
    options: Object.fromEntries([...fields].filter(([name]) => name.startsWith("--"))),
  };
}

export function complaintIn(reason: string, form: FormData): Complaint {
  const inWords = (text: string): string =>
    sentence(text.replace(/(?<!")--[a-z][a-z-]*/g, (option) => `“${labelOf(option)}”`));
  for (const [field, start] of FIELDS)
    if (start.test(reason)) return { field, text: inWords(reason.replace(start, "")) };
  const [naming = "", first, later] = /^(--[a-z-]+): | for "(--[a-z-]+)"/.exec(reason) ?? [];
  const field = first ?? later;
  if (!field || !form.has(field)) return { text: inWords(reason) };
  // A field holds one line, so the advice on TOML tables is of no use.
  return { field, text: inWords(reason.replace(naming, "").replace(/ or a table such as .*/, "")) };
}
