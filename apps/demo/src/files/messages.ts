import { untranslated, type Wording } from "../words/wording";

export function wordMessage(message: string): Wording {
  return { en: message, ko: message };
}

export function wordError(error: unknown): Wording {
  const wording = untranslated(error);
  return { ...wording, line: Number(/^line (\d+)/.exec(wording.en)?.[1]) || undefined };
}
