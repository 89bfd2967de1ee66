import type { Glyph } from "@gridwave/formats/paint";
import type { Chapter, Numbering, Step, Visit } from "../plain/tape";
import { MEANINGS, OPEN } from "../report/pictures";
import type { Wording } from "../wording";
import { cellCount } from "./diagram";
import type { Replay } from "./replay";

/** What there is to see after one step of a replay. */
export interface Frame {
  readonly chapter: Chapter;
  readonly step: Step;
  /** Whether it is the last step of its chapter. */
  readonly isOver: boolean;
  /** The states that have been reached, with the number that each shows. */
  readonly reached: ReadonlyMap<number, Visit & { readonly label: string }>;
  /** What the numbers are. */
  readonly meaning: Wording | undefined;
  /** From the front; or, in a recursive search, the calls from the outermost. */
  readonly queue: readonly number[];
  /** From a start to the goal, once the chapter is over. */
  readonly route: readonly number[];
  groundAt(state: number): Glyph;
  isGoal(state: number): boolean;
}

/** A vertex or a position shows its own number too, in larger type. */
const SMALL_MEANINGS: Partial<Record<Numbering, Wording>> = {
  steps: {
    en: "The small numbers count the moves from the start.",
    ko: "작은 숫자는 출발점에서부터의 이동 횟수입니다.",
  },
  cost: {
    en: "The small numbers are the least costs found so far.",
    ko: "작은 숫자는 지금까지 찾은 최소 비용입니다.",
  },
  group: { en: "Each group has its own small number.", ko: "작은 숫자가 같으면 같은 영역입니다." },
  order: { en: "The small numbers give the order of visits.", ko: "작은 숫자는 방문 순서입니다." },
};

/** The step at which each chapter begins. */
export function chapterStarts({ chapters }: Replay): number[] {
  let total = 0;
  return chapters.map(({ steps }) => {
    total += steps.length;
    return total - steps.length;
  });
}

/** Plays a chapter up to a step of the replay. O(steps × the queue's length) at worst. */
export function frameAt(replay: Replay, at: number): Frame {
  const { board, chapters } = replay;
  const starts = chapterStarts(replay);
  const index = starts.findLastIndex((start) => start <= at);
  const chapter = chapters[index];
  const steps = chapter.steps.slice(0, at - starts[index] + 1);
  const numbering = chapter.numbering ?? board.numbering ?? "steps";

  const reached = new Map<number, Visit & { label: string }>();
  const queue: number[] = [];
  let group = 0;
  for (const { taken, added } of steps) {
    if (taken === undefined) group++;
    else queue.shift();
    for (const visit of added) {
      const { state, distance, isFront } = visit;
      const labels = { steps: distance, cost: distance, group, order: reached.size + 1, none: "" };
      reached.set(state, { ...visit, label: `${labels[numbering]}` });
      queue.splice(isFront ? 0 : queue.length, 0, state);
    }
  }

  const routeTo = (end: number | undefined): number[] => {
    const route: number[] = [];
    for (let state = end; state !== undefined && reached.has(state); ) {
      route.push(state);
      state = reached.get(state)?.parent;
    }
    return route.reverse();
  };
  const step = steps[steps.length - 1];
  const isOver = steps.length === chapter.steps.length;
  const meanings: typeof SMALL_MEANINGS = "grid" in board ? MEANINGS : SMALL_MEANINGS;
  const cellOf = (state: number): number => ("grid" in board ? state % cellCount(board) : state);
  return {
    chapter,
    step,
    isOver,
    reached,
    meaning: board.meaning ?? meanings[numbering],
    queue: chapter.isRecursive ? routeTo(step.added[0]?.state ?? step.taken) : queue,
    route: isOver ? routeTo(chapter.goal ?? board.goal) : [],
    groundAt(state) {
      const usual = "grid" in board ? board.groundAt(cellOf(state)) : OPEN;
      return chapter.groundAt?.(cellOf(state), usual) ?? usual;
    },
    isGoal: (state) => cellOf(state) === board.goal,
  };
}
