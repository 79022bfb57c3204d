export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function capitalised(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

/** Adds a capital and a full stop, which the engine's messages lack. */
export function sentence(phrase: string): string {
  return capitalised(phrase) + (/[.!?]$/.test(phrase) ? "" : ".");
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function duration(seconds: number): string {
  if (seconds < 0.001) return "under 1 ms";
  return seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`;
}

export function withoutExtension(name: string): string {
  return name.replace(/\.\w+$/, "");
}
