// What the runs show when no mistake can be named. Each sentence is a fact about those runs.
import { type Hint, joined, type Wording } from "../wording";
import { isModelled, LEAST_EVIDENCE } from "./diagnose";
import { hasModels } from "./exercise";
import { tidy } from "./marking";
import { differences } from "./outputs";
import type { Problem } from "./problem";
import { isFailure, isRunaway, type Trial } from "./trials";

/** The most that the failures may owe to luck in all having a trait. */
const CHANCE = 0.02;
const LEAST_FAILURES = 3;

const hint = (id: string, en: string, ko: string): Hint => ({ id, message: { en, ko } });

/** The pattern of the trials that ended as `failure` did, against those that passed. */
export function patternOf(
  problem: Problem,
  failure: Trial,
  all: readonly Trial[],
): Hint | undefined {
  const trials = all.filter(
    ({ verdict }) => verdict === "no-failure" || verdict === failure.verdict,
  );
  const failed = trials.filter(isFailure);
  // Only of an exercise is it known that a small input needs little work.
  if (isRunaway(failure) && isModelled(failure))
    return hasModels(problem) || failure.verdict === "output-limit"
      ? runawayPattern(failure)
      : undefined;
  if (trials.length < LEAST_EVIDENCE) return undefined;
  if (!failed.some(isModelled) && trials.some(isModelled)) return sizePattern(failure);

  const ofOutputs = failure.verdict === "wrong-answer" ? outputPattern(trials, failed) : undefined;
  const ofInputs = traitPattern(problem, trials, failed);
  if (!ofInputs || !ofOutputs) return ofInputs ?? ofOutputs;
  return { id: ofInputs.id, message: joined(ofInputs.message, ofOutputs.message) };
}

function runawayPattern({ verdict }: Trial): Hint {
  return verdict === "output-limit"
    ? hint(
        "endless-output",
        "It goes on printing, even on a small input. Look for a print inside a loop that does not end.",
        "작은 입력에서도 출력이 끝나지 않습니다. 끝나지 않는 반복문 안에 출력문이 있는지 살펴보세요.",
      )
    : hint(
        "stuck-on-small-input",
        "This input is small, so tuning will not help. Look for a loop that does not end, or for states that are visited again and again.",
        "입력이 작으므로 최적화로 해결될 문제가 아닙니다. 끝나지 않는 반복문이나, 같은 상태를 되풀이해 방문하는 곳을 찾아보세요.",
      );
}

function sizePattern({ verdict }: Trial): Hint {
  const advice: Wording =
    verdict === "time-limit"
      ? {
          en: "Look for a search that is repeated, or for work in the loop that grows with the input.",
          ko: "탐색을 여러 번 되풀이하거나, 반복문 안에서 입력 크기에 비례하는 일을 하는 곳을 찾아보세요.",
        }
      : verdict === "memory-limit"
        ? {
            en: "Work out how large its arrays and its queue get at the limits.",
            ko: "최대 입력에서 배열과 큐가 얼마나 커지는지 계산해 보세요.",
          }
        : {
            en: "Check the sizes of its arrays, its number types and its value for infinity against the limits.",
            ko: "배열 크기, 정수 자료형, 무한대로 쓰는 값이 제한에 맞는지 확인하세요.",
          };
  const seen = {
    en: "This happened on no small input, only on large ones.",
    ko: "작은 입력에서는 이런 일이 없었고, 큰 입력에서만 실패했습니다.",
  };
  return { id: "large-input-only", message: joined(seen, advice) };
}

function outputPattern(trials: readonly Trial[], failed: readonly Trial[]): Hint | undefined {
  const outputs = new Set(trials.map(({ run }) => tidy(run.output)));
  if (outputs.size === 1 && !outputs.has("")) {
    const seen = {
      en: "It printed the same for every input.",
      ko: "모든 입력에 같은 값을 출력했습니다.",
    };
    const advice = {
      en: "If it has a search, see whether that ever leaves the start: check the range test, and that a cell read as a character is not compared with a number.",
      ko: "탐색을 한다면 시작점에서 벗어나기는 하는지 보세요. 범위 검사를 확인하고, 문자로 읽은 칸을 숫자와 비교하고 있지는 않은지 살펴보세요.",
    };
    return { id: "same-output", message: joined(seen, advice) };
  }
  if (failed.every(({ run }) => run.output.trim() === "")) {
    return outputs.size === 1
      ? hint("no-output", "It never printed anything.", "아무것도 출력하지 않았습니다.")
      : hint(
          "no-output",
          "Whenever it failed, it printed nothing.",
          "틀릴 때마다 아무것도 출력하지 않았습니다.",
        );
  }
  const each = failed.map(differences);
  if (failed.length < LEAST_FAILURES || each.some(({ length }) => length === 0)) return undefined;
  const pairs = each.flat();
  const [{ printed: first }] = pairs;
  if (pairs.every(({ printed }) => printed === first)) {
    const shown = first.slice(0, 20);
    return hint(
      "same-wrong-value",
      `Whenever it was wrong, it printed ${shown}.`,
      `틀릴 때마다 출력한 값은 ${shown}입니다.`,
    );
  }
  // A negative number stands for "no answer", and is not a count to be near to or far from.
  const gaps = pairs.map(({ wanted, printed }) =>
    Number(wanted) >= 0 && Number(printed) >= 0 ? Number(printed) - Number(wanted) : NaN,
  );
  if (gaps.every((gap) => gap === 1))
    return hint(
      "off-by-one",
      "Whenever it was wrong, it was one too many.",
      "틀릴 때마다 정답보다 1 컸습니다.",
    );
  if (gaps.every((gap) => gap === -1))
    return hint(
      "off-by-one",
      "Whenever it was wrong, it was one too few.",
      "틀릴 때마다 정답보다 1 작았습니다.",
    );
  if (gaps.every((gap) => gap > 0))
    return hint(
      "too-large",
      "Whenever it was wrong, its answer was too large.",
      "틀릴 때마다 정답보다 큰 값을 출력했습니다.",
    );
  if (gaps.every((gap) => gap < 0))
    return hint(
      "too-small",
      "Whenever it was wrong, its answer was too small.",
      "틀릴 때마다 정답보다 작은 값을 출력했습니다.",
    );
  return undefined;
}

/** The rarest trait that all the failures have. */
function traitPattern(
  { traits = [] }: Problem,
  trials: readonly Trial[],
  failed: readonly Trial[],
): Hint | undefined {
  const [best] = traits
    .map((trait) => ({
      trait,
      having: trials.filter(({ question, expected }) => trait.holds(question, expected)),
    }))
    .filter(({ having }) => failed.every((trial) => having.includes(trial)))
    .filter(({ having }) => (having.length / trials.length) ** failed.length <= CHANCE)
    .sort((a, b) => a.having.length - b.having.length);
  if (!best) return undefined;
  const { id, when, advice } = best.trait;
  const seen = {
    en: `In ${trials.length} runs it failed only when ${when.en}.`,
    ko: `${trials.length}번 실행하는 동안 ${when.ko}만 실패했습니다.`,
  };
  // Advice is worth giving only if the trait mostly brings a failure.
  return {
    id,
    message: joined(seen, 2 * failed.length >= best.having.length ? advice : undefined),
  };
}
