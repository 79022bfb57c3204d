// A file is downloaded in the encoding that it was opened in. Browsers write only UTF-8, and
// Emscripten's iconv writes no Chinese or Korean encoding.
import type { Contents } from "./work";

const BYTE_ORDER_MARK = "\ufeff";

export function contentsOf(exactText: string, encoding: string): Contents {
  const hasMark = exactText.startsWith(BYTE_ORDER_MARK);
  return { text: exactText.slice(hasMark ? 1 : 0), encoding, has_byte_order_mark: hasMark };
}

/** Undefined if the browser does not know the encoding, or the encoding lacks a character. */
export function bytesOf(contents: Contents): Uint8Array<ArrayBuffer> | undefined {
  const text = (contents.has_byte_order_mark ? BYTE_ORDER_MARK : "") + contents.text;
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(contents.encoding);
  } catch {
    return undefined;
  }
  if (decoder.encoding === "utf-8") return new TextEncoder().encode(text);
  if (decoder.encoding.startsWith("utf-16")) return inUtf16(text, decoder.encoding === "utf-16le");

  const codes = codesOf(decoder);
  const bytes: number[] = [];
  for (const character of text) {
    const code = codes.get(character);
    if (!code) return undefined;
    bytes.push(...code);
  }
  return new Uint8Array(bytes);
}

function inUtf16(text: string, isLittleEndian: boolean): Uint8Array<ArrayBuffer> {
  const units = new DataView(new ArrayBuffer(2 * text.length));
  for (let i = 0; i < text.length; i++) units.setUint16(2 * i, text.charCodeAt(i), isLittleEndian);
  return new Uint8Array(units.buffer);
}

/** The bytes of each character that takes one or two. */
function codesOf(decoder: TextDecoder): Map<string, number[]> {
  const codes = new Map<string, number[]>();
  const learn = (...code: number[]): boolean => {
    const character = decoder.decode(new Uint8Array(code));
    const isWhole = !character.includes("\ufffd");
    if (isWhole && !codes.has(character)) codes.set(character, code);
    return isWhole;
  };
  for (let first = 0; first < 256; first++) {
    if (!learn(first)) for (let second = 0; second < 256; second++) learn(first, second);
  }
  return codes;
}
