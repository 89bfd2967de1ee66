import { type Hint, joined } from "../wording";
import { memoryHint } from "./crashes";
import type { PendingCase } from "./problem";
import type { MemoryFault, Program } from "./program";
import { type Deadline, deadline, inParallel } from "./scheduling";
import type { Examiner } from "./trials";

const ALLOWANCE = {
  en: "Judges often allow slower languages more.",
  ko: "느린 언어에는 제한을 더 주는 채점기도 많습니다.",
};

const MAX_COMPILER_WARNINGS = 3;
const SHORT_LENGTH = 2000;

/** For a program that failed: what its compiler warned of. */
export function compilerWarnings({ compilerWarnings: all = [] }: Program): Hint[] {
  return all.slice(0, MAX_COMPILER_WARNINGS).map(({ line, text }) => ({
    id: "compiler-warning",
    message: {
      en: `The compiler warns of line ${line}: ${text}`,
      ko: `컴파일러가 ${line}번째 줄에 경고를 냈습니다: ${text}`,
    },
  }));
}

/** For a program that passed: where it went over the problem's own limits. */
export function limitWarnings({ problem }: Examiner, slowest: number, peak: number): Hint[] {
  const { seconds, megabytes } = problem.limits;
  const warnings: Hint[] = [];
  if (slowest > seconds) {
    const took = slowest.toFixed(2);
    const over = {
      en: `Its slowest case took ${took} s, and this problem allows ${seconds} s.`,
      ko: `가장 느린 케이스에 ${took}초가 걸렸는데, 이 문제의 시간 제한은 ${seconds}초입니다.`,
    };
    warnings.push({ id: "over-time-limit", message: joined(over, ALLOWANCE) });
  }
  if (peak > megabytes) {
    const over = {
      en: `It used ${Math.ceil(peak)} MB, and this problem allows ${megabytes} MB.`,
      ko: `메모리를 ${Math.ceil(peak)} MB 썼는데, 이 문제의 메모리 제한은 ${megabytes} MB입니다.`,
    };
    warnings.push({ id: "over-memory-limit", message: joined(over, ALLOWANCE) });
  }
  return warnings;
}

/** For a program that passed: whether the problem had nothing to test its speed with. */
export function reachWarnings({ problem, trials }: Examiner): Hint[] {
  if (!problem.supplies || problem.largest.length > 0) return [];
  if (problem.supplies.some(({ kind }) => kind === "large")) return [];
  const longest = Math.max(...trials.map(({ input }) => input.length));
  const message = {
    en: `The longest input that this problem gave has ${longest} characters, so a program that is too slow may have passed.`,
    ko: `이 문제가 만든 가장 긴 입력이 ${longest}자뿐이라, 너무 느린 프로그램도 통과했을 수 있습니다.`,
  };
  return longest < SHORT_LENGTH ? [{ id: "no-large-input", message }] : [];
}

/** For a program that passed: the first bad use of memory that a sanitizer finds in time. */
export async function memoryWarnings(
  { program: { sanitize, concurrency }, signal }: Examiner,
  cases: readonly PendingCase[],
  milliseconds: number,
): Promise<Hint[]> {
  if (!sanitize || milliseconds === 0) return [];
  // The first run waits for a compiler, so the time starts after it.
  let isLate: Deadline | undefined;
  const isEnough = (fault: MemoryFault | undefined): boolean => {
    isLate ??= deadline(milliseconds);
    return fault !== undefined || isLate() || signal?.aborted === true;
  };
  const faultOn = async (pending: PendingCase): Promise<MemoryFault | undefined> => {
    const given = await pending;
    return given && sanitize(given.input);
  };
  const faults = await inParallel(cases, concurrency, faultOn, isEnough);
  signal?.throwIfAborted();
  // The sanitizer's own frames are larger, so a stack that it overflows says nothing.
  const fault = faults.find((found) => found && found.kind !== "stack-overflow");
  return fault ? [memoryHint(fault)] : [];
}
