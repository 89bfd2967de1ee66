import type { Language } from "@gridwave/judge";

export const language: Language = /^ko\b/.test(Intl.DateTimeFormat().resolvedOptions().locale)
  ? "ko"
  : "en";
