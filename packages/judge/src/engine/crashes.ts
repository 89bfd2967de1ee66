import { detailed, type Hint } from "../wording";
import { VOID_MAIN } from "./compile-errors";
import { hasModels } from "./exercise";
import { tidy } from "./marking";
import type { Problem } from "./problem";
import { codeOf, type MemoryFault, type Program } from "./program";
import type { Trial } from "./trials";

/** An exercise's search of an input this small cannot rightly go a thousand calls deep. */
const TINY_SIZE = 64;
const OVERFLOW =
  /RecursionError|Maximum call stack|StackOverflow|stack.overflow|overflowed its stack|too much recursion/;

const ENDLESS_RECURSION: Hint = {
  id: "endless-recursion",
  message: {
    en: "Its recursion does not end, even on a tiny input. Mark a state as visited before you call on its neighbours.",
    ko: "아주 작은 입력에서도 재귀 호출이 끝나지 않습니다. 이웃을 호출하기 전에 현재 상태를 방문 표시하세요.",
  },
};

const DEEP_RECURSION: Hint = {
  id: "recursion-too-deep",
  message: {
    en: "Its recursion goes deeper than the stack allows. Search with a queue instead or, in Python, raise sys.setrecursionlimit well above the number of cells or vertices.",
    ko: "재귀 호출이 스택이 허용하는 것보다 깊어집니다. 큐로 탐색하거나, 파이썬이라면 sys.setrecursionlimit을 칸이나 정점의 수보다 넉넉히 크게 잡으세요.",
  },
};

const BAD_INDEX: Hint = {
  id: "index-out-of-range",
  message: {
    en: "It uses an index outside an array. Test the range before you index, and check each array's size against the limits.",
    ko: "배열의 범위를 벗어난 인덱스를 씁니다. 배열에 접근하기 전에 범위부터 검사하고, 배열 크기가 제한에 맞는지 확인하세요.",
  },
};

const STALE_MEMORY: Hint = {
  id: "stale-reference",
  message: {
    en: "It uses memory that it has given up, as with a reference to the front of a queue after a pop, or into a vector that has grown. Copy the value first.",
    ko: "이미 해제된 메모리를 씁니다. pop한 뒤에 큐의 front 참조를 쓰거나, 크기가 늘어난 vector의 원소 참조를 쓰면 이렇게 됩니다. 값을 먼저 복사해 두세요.",
  },
};

/** What each runtime says as it dies, and what that means. */
const CAUSES: readonly (readonly [RegExp, Hint])[] = [
  [OVERFLOW, DEEP_RECURSION],
  [
    /(?:max|min)\(\) (?:arg is an empty|iterable argument is empty)|Reduce of empty array/,
    {
      id: "maximum-of-nothing",
      message: {
        en: "It takes the largest or least of an empty list. Decide what the answer is when nothing was found.",
        ko: "빈 리스트에서 최댓값이나 최솟값을 구합니다. 아무것도 찾지 못한 경우의 답을 따로 처리하세요.",
      },
    },
  ],
  [
    /IndexError: (?!pop from)|IndexOutOfBounds|out_of_range|index out of (?:range|bounds)|Cannot (?:read|set) properties of undefined \((?:reading|setting) '-?\d+'\)/,
    BAD_INDEX,
  ],
  [
    /KeyError/,
    {
      id: "missing-key",
      message: {
        en: "It looks up a key that is not in its dictionary, such as a vertex that has no edge. Give every key a value first.",
        ko: "딕셔너리에 없는 키를 찾습니다. 간선이 하나도 없는 정점이 그런 예입니다. 모든 키에 미리 값을 넣어 두세요.",
      },
    },
  ],
  [
    /invalid literal for int|EOFError|NumberFormatException|InputMismatchException|NoSuchElementException\s+at \S*(?:Scanner|StringTokenizer)|split\(.*\n(?:[\s^~]*\n)?ValueError: .* values to unpack/,
    {
      id: "misreads-input",
      message: {
        en: "It fails while reading the input. Compare what it reads with the format: the count of lines, what is on each, and the newline at the end of one.",
        ko: "입력을 읽다가 실패합니다. 줄의 수, 각 줄의 내용, 줄 끝의 개행 문자를 입력 형식과 비교해 보세요.",
      },
    },
  ],
  [
    /NullPointerException|'NoneType' object|Cannot (?:read|set) properties of (?:undefined|null)|undefined is not iterable/,
    {
      id: "missing-value",
      message: {
        en: "It uses a value that is not there, such as a list that was never made, or the front of an empty queue.",
        ko: "없는 값을 씁니다. 만들지 않은 리스트나, 빈 큐의 맨 앞이 그런 예입니다.",
      },
    },
  ],
  [
    /NameError|UnboundLocalError|ReferenceError/,
    {
      id: "unset-name",
      message: {
        en: "It uses a name that has no value yet. Check its spelling, and that it is set on every path.",
        ko: "아직 값이 없는 이름을 씁니다. 철자가 맞는지, 어떤 경우에도 값이 먼저 들어가는지 확인하세요.",
      },
    },
  ],
];

/** What a crash's own message shows to be its cause. */
export function crashHint(problem: Problem, { verdict, run, size }: Trial): Hint | undefined {
  if (verdict !== "runtime-error") return undefined;
  if (hasModels(problem) && size <= TINY_SIZE && OVERFLOW.test(run.errors))
    return ENDLESS_RECURSION;
  return CAUSES.find(([message]) => message.test(run.errors))?.[1];
}

/** In C, a `void main` compiles, and exits with whatever a register held. */
export function exitHint(program: Program, { run, expected }: Trial): Hint | undefined {
  const isOnlyFault = /^\(exit code \d+\)$/.test(run.errors) && tidy(run.output) === tidy(expected);
  return isOnlyFault && /^void\s+main\s*\(/m.test(codeOf(program)) ? VOID_MAIN : undefined;
}

/** A sanitizer's finding, with its place in the source. */
export function memoryHint({ kind, line, code }: MemoryFault): Hint {
  const cause =
    kind === "stack-overflow"
      ? DEEP_RECURSION
      : /overflow|underflow|bounds|SEGV/i.test(kind)
        ? BAD_INDEX
        : STALE_MEMORY;
  return atLine(cause, line, code);
}

function atLine(hint: Hint, line: number | undefined, code: string | undefined): Hint {
  if (line === undefined) return hint;
  const shown = code ? `: ${code.trim().slice(0, 200)}` : ".";
  return detailed(hint, { en: `See line ${line}${shown}`, ko: `${line}번째 줄을 보세요${shown}` });
}

/** The line of the main file at which a program died. Python names it last, and the others first. */
export function lineAtFault(errors: string): number | undefined {
  const found =
    [...errors.matchAll(/\bmain\.py", line ([1-9]\d*)/g)].at(-1) ??
    /\b(?:main\.[cm]?js|Main\.java):([1-9]\d*)/.exec(errors);
  return found ? Number(found[1]) : undefined;
}

/** A crash's hint, with the line that its message names. */
export function located(hint: Hint, { source }: Program, { run }: Trial): Hint {
  const line = source === undefined ? undefined : lineAtFault(run.errors);
  return atLine(hint, line, line ? source?.split("\n")[line - 1] : undefined);
}
