// A link's fragment is `#v1.` and then a Work as JSON, gzipped, in URL-safe base 64. Gzip's
// checksum shows a link that was cut short or mistyped.
import * as v from "valibot";
import { fromBase64, gunzip, gzip, toBase64 } from "../bytes";
import { WorkSchema, type Work } from "./work";

const FORMAT = 1;
const MOST_BYTES = 8 << 20;
/** Chromium opens no address over 2 MiB. */
const MOST_CHARACTERS = 2_000_000;

export async function fragmentFor(work: Work): Promise<string> {
  const json = JSON.stringify(work);
  if (new Blob([json]).size <= MOST_BYTES) {
    const fragment = `#v${FORMAT}.${toBase64(await gzip(json))}`;
    if (fragment.length <= MOST_CHARACTERS) return fragment;
  }
  throw new Error("this file is too large for a link: download it instead");
}

export async function workIn(fragment: string): Promise<Work> {
  const [, format, data = ""] = /^#v(\d+)\.([\w-]+)/.exec(fragment) ?? [];
  if (Number(format) > FORMAT) throw new Error("this link needs a newer workbench");
  try {
    const json = new TextDecoder().decode(await gunzip(fromBase64(data), MOST_BYTES));
    return v.parse(WorkSchema, JSON.parse(json));
  } catch (cause) {
    throw new Error(
      "this link is damaged, perhaps cut short when it was copied. Your own work is untouched",
      { cause },
    );
  }
}
