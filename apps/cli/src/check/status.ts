import type { Progress } from "@gridwave/judge";
import type { SourceProgress } from "@gridwave/judge/source";
import { STDERR, send } from "../io/output";
import { CLEAR_LINE } from "../io/progress";
import { language } from "../language";

const WORDS = {
  en: {
    compiling: "compiling…",
    cases: (done: number, total: number) => `case ${done} of ${total}`,
    shrinking: (length: number) => `shrinking a failure: ${length} characters`,
    diagnosing: "looking for the cause…",
    counting: "counting how often each line runs…",
    editing: (edits: number) => `trying ${edits} small edits…`,
    proving: (done: number, total: number) => `testing an edit: case ${done} of ${total}`,
  },
  ko: {
    compiling: "컴파일 중…",
    cases: (done: number, total: number) => `케이스 ${done} / ${total}`,
    shrinking: (length: number) => `틀린 입력을 줄이는 중: ${length}자`,
    diagnosing: "원인을 찾는 중…",
    counting: "줄마다 실행 횟수를 세는 중…",
    editing: (edits: number) => `작은 수정 ${edits}가지를 시험하는 중…`,
    proving: (done: number, total: number) => `수정 하나를 검증하는 중: 케이스 ${done} / ${total}`,
  },
}[language()];

/** Replaces the progress line, on a terminal. An empty one clears it. */
export function showStatus(status: string): void {
  if (process.stderr.isTTY) send([CLEAR_LINE + status], STDERR);
}

export function showProgress(progress: Progress | SourceProgress | { stage: "compiling" }): void {
  if ("done" in progress) showStatus(WORDS[progress.stage](progress.done, progress.total));
  else if (progress.stage === "editing") showStatus(WORDS.editing(progress.edits));
  else if (progress.stage === "shrinking") showStatus(WORDS.shrinking(progress.length));
  else showStatus(WORDS[progress.stage]);
}
