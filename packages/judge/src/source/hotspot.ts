// Says where a slow program's work goes, from the counts of its lines.
import { hasModels } from "../engine/exercise";
import type { Case, Problem } from "../engine/problem";
import { LIST_AS_MARKS, LIST_AS_QUEUE } from "../plain/slow-mistakes";
import type { Slowness } from "../report/report";
import { type Hint, hintOf, joined, linesNamed, type Wording } from "../wording";
import type { LineCount, SearchContext } from "./draft";
import { busiest, isTelling, lineCountOf, type Profile, TELLING, timeOf } from "./profile";
import type { Source } from "./syntax/source";
import { bodyOf } from "./syntax/tree";

/** Heavy lines take these shares of the time, at so many times the usual cost of a line. */
const HEAVY = { each: 0.15, together: 0.5, cost: 10, growth: 1.25, leastMicroseconds: 0.02 };
/** A loop is worth naming if it went round so many times for each cell. */
const ENDLESS_ROUNDS = 100;
/** Work that grows by more than this power of the size is not in step with it. */
const LINEAR = 1.3;

const figure = (value: number): string =>
  value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 1 : 0 });

/** What a problem's sizes count. */
function amountOf({ input, size }: Problem, given: Case): Wording {
  const amount = figure(given.size);
  if (!input.size) return { en: `${amount} characters of input`, ko: `${amount}자` };
  if (size.unit.includes("side"))
    return { en: `about ${amount} cell${given.size === 1 ? "" : "s"}`, ko: `약 ${amount}칸` };
  if (size.unit.includes("count"))
    return { en: `about ${amount} vertices and edges`, ko: `정점과 간선 약 ${amount}개` };
  return {
    en: `about ${amount} position${given.size === 1 ? "" : "s"}`,
    ko: `위치 약 ${amount}개`,
  };
}

function growthOf(problem: Problem, line: number, before: Profile, after: Profile): Wording {
  const [few, many] = [before, after].map((profile) => lineCountOf(profile, line).runs);
  const [grown, more] = [after.given.size / before.given.size, many / few];
  const { en, ko } = amountOf(problem, before.given);
  const seen = {
    en: `For ${en} it ran ${figure(few)} times, so ${figure(grown)}× the input took ${figure(more)}× the runs.`,
    ko: `${ko}에서는 ${figure(few)}번이었으니, 입력이 ${figure(grown)}배가 될 때 실행 횟수는 ${figure(more)}배가 됩니다.`,
  };
  const advice = {
    en: "The work grows faster than the input: look for a state that is searched again, or a search that is repeated.",
    ko: "입력보다 일이 더 빨리 늘어납니다. 같은 상태를 다시 탐색하거나 탐색을 되풀이하는 곳을 찾아보세요.",
  };
  return joined(seen, more > grown ** LINEAR && many > 20 * after.given.size ? advice : undefined);
}

/** The few lines, if any, that take most of the time because each run is long, as with a loop inside. */
function heavyLines(profile: Profile, before: Profile | undefined): LineCount[] {
  const costs = profile.lineCounts
    .map(({ runs, microseconds }) => microseconds / runs)
    .sort((a, b) => a - b);
  const usual = Math.max(HEAVY.leastMicroseconds, costs[costs.length >> 2]);
  const whole = Math.max(timeOf(profile), TELLING.microseconds);
  const heavy = profile.lineCounts
    .filter(
      ({ runs, microseconds }) =>
        microseconds / runs >= HEAVY.cost * usual && microseconds >= HEAVY.each * whole,
    )
    // What takes as long on a smaller input, such as loading a library, is not the cause.
    .filter(
      ({ line, microseconds }) =>
        before && microseconds >= HEAVY.growth * lineCountOf(before, line).microseconds,
    )
    .sort((a, b) => b.microseconds - a.microseconds);
  return timeOf({ lineCounts: heavy }) >= HEAVY.together * whole ? heavy : [];
}

/** A mistake that a line is known by, once its runs have shown that the time goes there. */
function mistakeOn(problem: Problem, code: string): Hint | undefined {
  const known = [...(hasModels(problem) ? problem.mistakes : []), LIST_AS_MARKS, LIST_AS_QUEUE];
  const found = known.find(({ slow }) => slow?.clue?.test(code));
  return found && hintOf(found);
}

/** The loop that went round most for each time that it was entered. */
function longestLoop(
  source: Source,
  profile: Profile,
): { line: number; rounds: number } | undefined {
  const loops = source.nodes.flatMap((node) => {
    const body = node.kind === "loop" ? bodyOf(node) : undefined;
    const first = body?.kind === "block" ? body.parts[0] : body;
    if (!first) return [];
    const [head, inner] = [node, first].map(({ from }) =>
      lineCountOf(profile, source.lineAt(from)),
    );
    return head.runs > 0 && head.line < inner.line
      ? { line: head.line, rounds: inner.runs / head.runs }
      : [];
  });
  return loops.sort((a, b) => b.rounds - a.rounds).at(0);
}

const HIDDEN_WORK = {
  en: "Look there for a copy, a search or a new array that grows with the input.",
  ko: "그곳에서 입력이 클수록 오래 걸리는 복사, 검색, 배열 생성을 찾아보세요.",
};

/** What the profiles show. */
export function slownessOf(
  { problem, source }: SearchContext,
  profiles: readonly Profile[],
): Slowness | undefined {
  const finished = profiles.filter(({ isFinished }) => isFinished);
  const [best, stopped] = [finished.at(-1), profiles.find(({ isFinished }) => !isFinished)];
  const shown = best && isTelling(best, profiles) ? best : stopped;
  if (!shown) return undefined;
  const before = finished.findLast(({ given }) => 1.3 * given.size <= shown.given.size);
  const { line, runs } = busiest(shown, profiles);
  const { en, ko } = amountOf(problem, shown.given);
  const counted = shown.isFinished
    ? joined(
        {
          en: `Line ${line} ran most: ${figure(runs)} times for ${en}.`,
          ko: `가장 많이 실행된 곳은 ${line}번째 줄입니다. ${ko}에서 ${figure(runs)}번 실행되었습니다.`,
        },
        before && lineCountOf(before, line).runs > 0 && lineCountOf(before, line).runs < runs
          ? growthOf(problem, line, before, shown)
          : undefined,
      )
    : {
        en: `Line ${line} ran most: for ${en}, it had run ${figure(runs)} times when it was stopped.`,
        ko: `가장 많이 실행된 곳은 ${line}번째 줄입니다. ${ko}에서 ${figure(runs)}번 실행되고도 끝나지 않아 중단했습니다.`,
      };
  const hotspot = best && busiest(best, profiles);
  const hottest = hotspot &&
    (shown === best || hotspot.line === line) && {
      hotspot: { line: hotspot.line, runs: hotspot.runs, size: best.given.size },
    };

  const heavy = heavyLines(shown, before);
  const loop = shown.isFinished ? undefined : longestLoop(source, shown);
  if (heavy.length === 0 && loop && loop.rounds > ENDLESS_ROUNDS * shown.given.size) {
    const rounds = {
      en: `The loop at line ${loop.line} had gone round ${figure(loop.rounds)} times.`,
      ko: `${loop.line}번째 줄의 반복문은 그때까지 ${figure(loop.rounds)}번 돌았습니다.`,
    };
    return {
      ...hottest,
      message: joined(counted, rounds),
      lines: source.quote([...new Set([line, loop.line])]),
    };
  }
  if (heavy.length === 0) return { ...hottest, message: counted, lines: source.quote([line]) };
  const share = Math.round((100 * timeOf({ lineCounts: heavy })) / timeOf(shown));
  const numbers = heavy.map((lineCount) => lineCount.line).sort((a, b) => a - b);
  const mistake = mistakeOn(problem, source.quote([heavy[0].line])[0].code);
  const named = linesNamed(numbers);
  const costly = {
    en: `${share}% of the time went to ${named.en}, where a single run does much work.`,
    ko: `전체 시간의 ${share}%가 ${named.ko}에서 걸렸습니다. 한 번 실행할 때마다 하는 일이 많은 곳입니다.`,
  };
  return {
    ...hottest,
    ...(mistake && { mistake }),
    message: joined(costly, mistake?.message ?? HIDDEN_WORK, counted),
    lines: source.quote([...new Set([...numbers, line])].sort((a, b) => a - b)),
  };
}
