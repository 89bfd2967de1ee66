import type { Unreachable } from "@gridwave/core";
import { spellCell } from "@gridwave/formats/paint";
import {
  type BlockedEnd,
  type Blocker,
  describeBlockedEnd,
  type GridSolver,
  type Questions,
} from "@gridwave/formats/problems";
import type { Wording } from "@gridwave/formats/text";
import { warn } from "../io/output";

/**
 * @param cause What the end is: "a wall".
 * @param stop Its number, if it is a stop on the way.
 */
export function spellBlockedEnd(
  { end, cell, nearest }: BlockedEnd,
  cause: Wording,
  stop?: number,
): Wording {
  const at = spellCell(cell);
  const fact = {
    en: `${stop ? `stop ${stop} at` : end === "from" ? "the start" : "the goal"} ${at} is ${cause.en}`,
    ko: `${stop ? `${stop}번째 경유지(${at})는` : `${end === "from" ? "출발점" : "도착점"}(${at})은`} ${cause.ko}입니다`,
  };
  if (!nearest) {
    return {
      en: `${fact.en}; the grid has no usable cell`,
      ko: `${fact.ko}. 격자에 쓸 수 있는 칸이 없습니다`,
    };
  }
  const near = spellCell(nearest);
  const remedy = `--${stop ? "via" : end} ${near}`;
  return {
    en: `${fact.en}; the nearest usable cell is ${near} (${remedy})`,
    ko: `${fact.ko}. 쓸 수 있는 가장 가까운 칸은 ${near}입니다 (${remedy})`,
  };
}

export const NO_DATA_CELL = { en: "no-data", ko: "값이 없는 칸" };

const BLOCKERS: Record<Blocker, Wording> = {
  edge: { en: "the edge of the grid", ko: "격자의 가장자리" },
  "no-data": NO_DATA_CELL,
  wall: { en: "a wall", ko: "벽" },
  avoided: { en: "a cell that --avoid closes", ko: "--avoid 옵션으로 막은 칸" },
};

export function explainBlockedEnd(
  solver: GridSolver,
  question: Questions[GridSolver],
  answer: { status: "found" } | Unreachable,
): void {
  const blocked = describeBlockedEnd(solver, question, answer);
  if (!blocked) return;
  const size = ("size" in question && question.size) || 1;
  const blocker = BLOCKERS[blocked.blocker];
  const overlap = {
    en: `where a ${size}×${size} unit would overlap ${blocker.en}`,
    ko: `${size}×${size} 유닛이 ${blocker.ko}에 걸치는 곳`,
  };
  warn(spellBlockedEnd(blocked, size > 1 ? overlap : blocker));
}
