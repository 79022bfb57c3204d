// The browser's storage may be disabled or full, and may hold invalid data.
import * as v from "valibot";

const PREFIX = "gridproof.1.";

export function load<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(PREFIX + key) ?? ""));
  } catch {
    return undefined;
  }
}

/** Returns whether the value was stored. `undefined` removes the key. */
export function store(key: string, value: unknown): boolean {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
