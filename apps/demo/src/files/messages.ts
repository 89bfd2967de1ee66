import { GridwaveError } from "@gridwave/core";
import { inKorean } from "@gridwave/formats/korean";
import { InputError, lineOf, type Message } from "@gridwave/formats/text";
import { type Diagnostic, untranslated } from "../words/diagnostic";
import { TaskError } from "../worker/task-worker";
import { questionsOf } from "./questions";

const FILE_GONE: Diagnostic = {
  en: "The file has changed or moved since it was opened. Open it again.",
  ko: "파일이 연 뒤에 바뀌었거나 옮겨졌습니다. 다시 여세요.",
};

/** A reader's note or refusal, in both languages. */
export function wordMessage(message: Message): Diagnostic {
  return {
    en: message.text,
    ko: inKorean(message),
    line: lineOf(message),
    questions: questionsOf(message),
  };
}

export function wordError(error: unknown): Diagnostic {
  if (error instanceof TaskError) return error.diagnostic;
  if (error instanceof DOMException && /^Not(Readable|Found)/.test(error.name)) return FILE_GONE;
  if (error instanceof InputError) return wordMessage(error.detail);
  if (!(error instanceof GridwaveError)) return untranslated(error);
  return { en: error.message, ko: inKorean(error), line: lineOf(error) };
}
