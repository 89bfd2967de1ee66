import { type Grid, gridPath } from "@gridwave/core";
import { problems, type Questions } from "@gridwave/formats/problems";
import { type Exercise, firstBroken } from "../exercise";
import { wallBreakMistakes } from "../mistakes/wall-break";
import type { Random } from "../random";
import { cleared, cutGrid, gridOf, isSnakeWall, NOTHING, spans } from "./cuts";

const MAX_SIDE = 1000;
const SEALED = "0111\n1111\n1111\n1110\n";

type Shape = (random: Random, side: number, maxBreaks: number) => Grid<Uint8Array>;

/** One side is as long as asked. At the largest size both are. */
function sides(random: Random, side: number): [rows: number, cols: number] {
  const other = side === MAX_SIDE ? side : random.int(Math.ceil(side / 2), side);
  return random.chance(0.5) ? [side, other] : [other, side];
}

const scatter =
  (density: number): Shape =>
  (random, side) =>
    gridOf(...sides(random, side), () => +random.chance(density));

const SHAPES: Record<string, Shape> = {
  sparse: scatter(0.25),
  dense: scatter(0.5),
  open: scatter(0),
  snake(random, side, maxBreaks) {
    const [rows, cols] = sides(random, side);
    const thickness = random.int(1, maxBreaks + 1);
    return gridOf(rows, cols, (row, col) => +isSnakeWall(row, col, rows, cols, thickness));
  },
  // The goal is out of reach, so a search must visit every state to say so.
  sealed(random, side, maxBreaks) {
    const [rows, cols] = sides(random, side);
    return gridOf(
      rows,
      cols,
      (row, col) => +(rows - row + cols - col - 2 <= maxBreaks + 1 || random.chance(0.05)),
    );
  },
  // Walls near the start tempt a search to spend the breaks that the goal needs.
  trap(random, side, maxBreaks) {
    const [rows, cols] = sides(random, side);
    const density = (row: number, col: number): number => (row + col < 12 ? 0.3 : 0);
    return gridOf(
      rows,
      cols,
      (row, col) => +(rows - row + cols - col - 2 <= maxBreaks || random.chance(density(row, col))),
    );
  },
  thin: (random, side) =>
    gridOf(
      ...(random.shuffle([side, random.int(1, 2)]) as [number, number]),
      () => +random.chance(2 / (side + 2)),
    ),
};

function withOpenEnds(grid: Grid<Uint8Array>): Grid {
  grid.values[0] = 0;
  grid.values[grid.values.length - 1] = 0;
  return grid;
}

/** Rows and a K, smallest first. Those with a K of 1 serve both exercises. */
const MINIMAL: readonly (readonly [rows: string, maxBreaks: number])[] = [
  ["0", 1],
  ["00", 1],
  ["0 0", 1],
  ["010", 1],
  ["0 1 0", 1],
  ["01 10", 1],
  ["0110", 1],
  ["0110", 2],
  ["01110", 2],
  ["000 110", 1],
  ["01 01 00", 1],
  ["0110 0010", 1],
  ["0011 1010", 1],
  ["00 10 11 00", 1],
  ["01 00 11 10", 1],
  ["011111111110", 10],
  ["01000 00011 00110", 1],
  ["000 100 001 011 010", 1],
];

/** @param hasK Whether the header gives the number of breaks. */
function exercise(id: string, hasK: boolean, largest: Exercise["largest"]): Exercise<"wall-break"> {
  const header = (rows: number, cols: number, maxBreaks: number): string =>
    `${rows} ${cols}${hasK ? ` ${maxBreaks}` : ""}\n`;
  const sampleRows = problems["wall-break"].sample.replace(/.*\n/, "");
  const shapes = Object.entries(SHAPES).map(([name, shape]) => [
    name,
    (random: Random, side: number): Questions["wall-break"] => {
      const maxBreaks = hasK
        ? side > 100
          ? 10
          : random.int(1, Math.min(10, Math.ceil(side / 3)))
        : undefined;
      return { grid: withOpenEnds(shape(random, side, maxBreaks ?? 1)), maxBreaks };
    },
  ]);
  return {
    id,
    problem: "wall-break",
    samples: [
      ...(hasK ? [1, 2] : [1]).map((maxBreaks) => header(6, 4, maxBreaks) + sampleRows),
      header(4, 4, 3) + SEALED,
    ],
    minimal: MINIMAL.filter(([, maxBreaks]) => hasK || maxBreaks === 1).map(
      ([picture, maxBreaks]) => {
        const rows = picture.split(" ");
        return `${header(rows.length, rows[0].length, maxBreaks)}${rows.join("\n")}\n`;
      },
    ),
    size: { unit: "longer side", least: 1, most: MAX_SIDE },
    shapes: Object.fromEntries(shapes),
    largest,
    mistakes: wallBreakMistakes,
    traits: [
      {
        when: { en: "the grid is a single cell", ko: "칸이 하나뿐일 때" },
        holds: ({ grid }) => grid.values.length === 1,
      },
      {
        when: { en: "there is no route", ko: "경로가 없을 때" },
        holds: (_, answer) => answer.status !== "found",
      },
      {
        when: { en: "more than one wall must be broken", ko: "벽을 두 개 이상 부숴야 할 때" },
        holds: (_, answer) => answer.status === "found" && answer.broken.length > 1,
      },
      {
        when: { en: "a wall must be broken", ko: "벽을 부숴야 할 때" },
        holds: (_, answer) => answer.status === "found" && answer.broken.length > 0,
      },
      {
        when: { en: "a route exists that breaks no wall", ko: "벽을 부수지 않는 경로가 있을 때" },
        holds: ({ grid }) => gridPath(grid).status === "found",
      },
      {
        when: { en: "the grid is not square", ko: "행과 열의 수가 다를 때" },
        holds: ({ grid }) => grid.rows !== grid.cols,
      },
    ],

    bulk: ({ grid }) => grid.values.length,

    brokenRule: ({ grid: { rows, cols, values }, maxBreaks }) =>
      firstBroken({
        "sides from 1 to 1000": Math.min(rows, cols) >= 1 && Math.max(rows, cols) <= MAX_SIDE,
        "a header N M K with K from 1 to 10":
          !hasK || (maxBreaks !== undefined && maxBreaks >= 1 && maxBreaks <= 10),
        "a header N M with no K (that is 14442)": hasK || maxBreaks === undefined,
        "only the digits 0 and 1": values instanceof Uint8Array,
        "a 0 at both ends": values[0] === 0 && values[values.length - 1] === 0,
      }),

    *simpler({ grid, maxBreaks }) {
      const cuts = [
        ...[...spans(grid.rows)].map((span) => ({
          rows: span,
          cols: NOTHING,
          share: (span[1] - span[0]) / grid.rows,
        })),
        ...[...spans(grid.cols)].map((span) => ({
          rows: NOTHING,
          cols: span,
          share: (span[1] - span[0]) / grid.cols,
        })),
      ];
      for (const { rows, cols } of cuts.sort((a, b) => b.share - a.share)) {
        yield { grid: withOpenEnds(cutGrid(grid, rows, cols)), maxBreaks };
      }
      for (let fewer = 1; fewer < (maxBreaks ?? 0); fewer++) yield { grid, maxBreaks: fewer };
      for (const clearer of cleared(grid)) yield { grid: clearer, maxBreaks };
    },
  };
}

export const oneWallExercise = exercise("2206", false, [
  ["thin", 1000],
  ["open", 1000],
  ["snake", 1000],
  ["sparse", 1000],
  ["sealed", 1000],
]);

// The usual solution has eleven states for each cell that ten breaks can reach. The shapes where
// that is every cell stop at 400, so that it can pass in Python.
export const manyWallsExercise = exercise("14442", true, [
  ["thin", 1000],
  ["open", 1000],
  ["snake", 400],
  ["sparse", 400],
  ["sealed", 400],
]);
