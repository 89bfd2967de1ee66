import type { Language } from "@gridwave/formats/text";
import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { readPalette } from "../canvas/palette";
import { en } from "../words/en";
import { ko } from "../words/ko";
import { unlessBlocked } from "./storage";

/** One of two values: the browser's, until the viewer picks one, which is then remembered. */
function preference<Value extends string>(
  name: string,
  browsers: Value,
  values: Value[],
): Signal<Value> {
  const key = `gridwave.${name}`;
  const stored = unlessBlocked(() => localStorage.getItem(key));
  const choice = signal(values.find((value) => value === stored) ?? browsers);
  effect(() => {
    const { value } = choice;
    unlessBlocked(() =>
      value === browsers ? localStorage.removeItem(key) : localStorage.setItem(key, value),
    );
  });
  return choice;
}

const spoken = navigator.languages.find((tag) => /^(en|ko)\b/.test(tag));
export const language = preference("language", spoken?.startsWith("ko") ? "ko" : "en", [
  "en",
  "ko",
]);

/** The words in the current language. */
export function localised<Of>(translations: Record<Language, Of>): ReadonlySignal<Of> {
  return computed(() => translations[language.value]);
}

export const words = localised({ en, ko });

const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
export const theme = preference("theme", isDark ? "dark" : "light", ["light", "dark"]);

/** The theme's colours, for the canvas. Working them out is what puts the theme on the page. */
export const palette = computed(() => {
  document.documentElement.dataset.theme = theme.value;
  return readPalette();
});

palette.subscribe(() => {});

effect(() => {
  document.documentElement.lang = language.value;
});

export const prefersStillness = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;
