import { effect, signal, type Signal } from "@preact/signals";
import * as v from "valibot";
import { load, store } from "./storage";

export const MODES = ["watch", "play", "paint", "vary", "analyse", "levels"] as const;
export type Mode = (typeof MODES)[number];

export const SECONDS = [2, 10, 60, 600] as const;
export const MEGABYTES = [16, 64, 256, 512, 1024, 1920] as const;

function remembered<const T extends string | number>(
  key: string,
  choices: readonly T[],
  usual: T,
): Signal<T> {
  const choice = signal(load(key, v.picklist(choices)) ?? usual);
  effect(() => void store(key, choice.value));
  return choice;
}

export const theme = remembered("theme", ["auto", "light", "dark"], "auto");
export const mode = remembered("mode", MODES, "watch");
export const seconds = remembered("seconds", SECONDS, 60);
export const megabytes = remembered("megabytes", MEGABYTES, 512);
