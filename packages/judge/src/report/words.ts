import { counted } from "@gridwave/formats/text";
import type { Wording } from "../wording";
import type { Report, Verdict } from "./report";

export const VERDICTS: Readonly<Record<Verdict, Wording>> = {
  "no-failure": { en: "No failure", ko: "통과" },
  "wrong-answer": { en: "Wrong answer", ko: "틀렸습니다" },
  "time-limit": { en: "Time limit exceeded", ko: "시간 초과" },
  "memory-limit": { en: "Memory limit exceeded", ko: "메모리 초과" },
  "output-limit": { en: "Output limit exceeded", ko: "출력 초과" },
  "runtime-error": { en: "Runtime error", ko: "런타임 에러" },
  "compile-error": { en: "Compile error", ko: "컴파일 에러" },
  "cannot-tell": { en: "Cannot tell here", ko: "여기서는 판정할 수 없습니다" },
};

export const HEADINGS = {
  input: { en: "Input", ko: "입력" },
  output: { en: "Output", ko: "출력" },
  expected: { en: "Expected", ko: "정답" },
  actual: { en: "Your output", ko: "내 출력" },
  errors: { en: "Your program's errors", ko: "오류 메시지" },
  complaint: { en: "What is wrong with it", ko: "틀린 부분" },
  drawing: { en: "The right answer", ko: "정답 그림" },
  mistakes: { en: "Likely cause", ko: "짐작되는 원인" },
  elsewhere: { en: "Also seen, on other inputs", ko: "다른 입력에서 발견한 문제" },
  pattern: { en: "What the runs show", ko: "실행 결과에서 보이는 규칙" },
  repair: { en: "Where to look", ko: "살펴볼 곳" },
  slowness: { en: "Where the time goes", ko: "시간이 걸리는 곳" },
  warnings: { en: "Warning", ko: "주의" },
  limits: { en: "Limits", ko: "제한" },
  sampleInput: { en: "Sample input", ko: "예제 입력" },
  sampleOutput: { en: "Sample output", ko: "예제 출력" },
  nothing: { en: "(nothing)", ko: "(없음)" },
  tooBig: { en: "(too big to show)", ko: "(너무 커서 생략)" },
} as const satisfies Record<string, Wording>;

/** A report's first line. */
export function headline(report: Report): Wording {
  const { verdict, casesRun, casesPassed, casesTotal, seed } = report;
  const { en, ko } = VERDICTS[verdict];
  if (verdict === "compile-error") return { en, ko };
  if (verdict === "no-failure") {
    const slowest = report.slowest.toFixed(2);
    return {
      en: `no failure in ${counted(casesRun, "case")} (slowest ${slowest} s, seed ${seed}). That is evidence, not proof.`,
      ko: `${casesRun}개 케이스에서 틀린 곳을 찾지 못했습니다 (최장 ${slowest}초, 시드 ${seed}). 정답이라는 증명은 아닙니다.`,
    };
  }
  const hasStoppedAtOnce = verdict !== "cannot-tell" && casesPassed === casesRun - 1;
  if (hasStoppedAtOnce && (casesRun < casesTotal || casesRun === 1)) {
    return {
      en: `${en} on case ${casesRun} (seed ${seed})`,
      ko: `${ko}: ${casesRun}번째 케이스 (시드 ${seed})`,
    };
  }
  const left = casesTotal - casesRun;
  return {
    en: `${en}: ${casesPassed} of ${counted(casesTotal, "case")} passed${left ? `, ${left} not run` : ""} (seed ${seed})`,
    ko: `${ko}: ${casesTotal}개 케이스 중 ${casesPassed}개 통과${left ? `, ${left}개는 실행하지 않음` : ""} (시드 ${seed})`,
  };
}
