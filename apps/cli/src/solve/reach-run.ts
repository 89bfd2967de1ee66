import { drawReach } from "@gridwave/formats/paint";
import { timesWriter } from "@gridwave/formats/raster";
import { planReach, sparse, spellArea } from "@gridwave/formats/windows";
import { STDERR, STDOUT, screenOf, send, withNewlines } from "../io/output";
import { withProgress } from "../io/progress";
import { saveAll } from "./grid-input";
import { cellOf, loadLandscape } from "./landscape";
import { reportLimit } from "./solve";
import { BIG, type Flags } from "./solve-command";
import { explainNoTrail, noteLand } from "./walk-notes";

export async function runReach(files: string[], flags: Flags<"trail">): Promise<void> {
  const { out = [], minutes = [60], maxGrade, maxSlope, moves, maxWork } = flags;
  const formats = out.map((name) => timesWriter(name));
  const landscape = await loadLandscape(files, flags);
  const { top, left, rows, cols } = landscape.bounds;
  const given = flags.fromLonlat ?? flags.from ?? [{ row: top, col: left }];
  const starts = await Promise.all(given.map((start) => cellOf(landscape, start, "from")));
  for (const writerFor of formats) await writerFor(sparse(landscape.heights));

  const isBig = rows * cols > BIG / 4;
  const limits = [...new Set(minutes)].sort((a, b) => a - b);
  const reach = await withProgress("solving", isBig, (onWork) =>
    planReach({ ...landscape, onWork }, { starts, limits, maxGrade, maxSlope, moves, maxWork }),
  );
  const { land, question, answer } = reach;
  if (answer.status === "limit") return reportLimit(answer, flags);

  noteLand(landscape, land, answer.status === "found");
  for (const start of reach.closed) await explainNoTrail(start, land, flags);
  const times = reach.minutes && { minutes: reach.minutes, limits, from: question.from };
  const fileOf = times && (async (name: string) => (await timesWriter(name)(land.raster))(times));
  await saveAll(
    out,
    isBig,
    fileOf ?? { en: "no start is open", ko: "쓸 수 있는 출발점이 없습니다" },
  );
  const lines = answer.status === "found" ? answer.areas.map(spellArea) : ["-1"];
  send(withNewlines(flags.json ? [JSON.stringify(answer)] : lines));
  if (!flags.show || !times) return;
  const stream = flags.json ? STDERR : STDOUT;
  send(withNewlines(["", ...drawReach(question, times, screenOf(stream))]), stream);
}
