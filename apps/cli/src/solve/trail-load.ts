import { drawTrail } from "@gridwave/formats/paint";
import { routeWriter } from "@gridwave/formats/raster";
import { intoWindow, moved, planTrail, sparse, trailFile } from "@gridwave/formats/windows";
import { CliError } from "../errors";
import { withProgress } from "../io/progress";
import { NO_ROUTE, noteUnplaced, saveAll } from "./grid-input";
import { cellOf, loadLandscape } from "./landscape";
import { BIG, type Flags, type LoadedQuestion } from "./solve-command";
import { explainNoTrail, noteLand } from "./walk-notes";

export async function loadTrail(
  files: string[],
  flags: Flags<"trail">,
): Promise<LoadedQuestion<"trail">> {
  const { out = [], via = [], minimize, maxGrade, maxSlope, moves, turnCost, maxWork } = flags;
  const [from = [], to = []] = [flags.fromLonlat ?? flags.from, flags.toLonlat ?? flags.to];
  if (from.length > 1 || to.length > 1)
    throw new CliError({
      en: "a trail has one start and one goal; give stops with --via",
      ko: "출발점과 도착점은 하나씩만 줄 수 있습니다. 경유지는 --via 옵션으로 주세요",
    });
  const formats = out.map((name) => routeWriter(name));
  const landscape = await loadLandscape(files, flags);
  const { heights, bounds } = landscape;
  const { top, left, rows, cols } = bounds;
  const stops = [await cellOf(landscape, from[0] ?? { row: top, col: left }, "from")];
  for (const stop of via) stops.push(await cellOf(landscape, stop, "via"));
  stops.push(await cellOf(landscape, to[0] ?? { row: top + rows - 1, col: left + cols - 1 }, "to"));
  for (const writerFor of formats) await writerFor(sparse(heights));
  await noteUnplaced(heights, out);

  const isBig = rows * cols > BIG / 4;
  const trip = { stops, minimize, maxGrade, maxSlope, moves, turnCost, maxWork };
  const { land, question, answer, why, isPartial } = await withProgress(
    "solving",
    isBig,
    (onWork) => planTrail({ ...landscape, onWork }, trip),
  );
  return {
    question,
    answer,
    isBig,
    draw(shown, screen) {
      const local =
        shown.status === "found" ? moved(shown, (cell) => intoWindow(land.window, cell)) : shown;
      return drawTrail(question, local, screen, land.window);
    },
    async finish(found) {
      noteLand(landscape, land, found.status === "found");
      if (why) await explainNoTrail({ why, isPartial }, land, flags);
      const fileOf =
        found.status === "found" && ((name: string) => trailFile(name, heights, land, found));
      await saveAll(out, isBig, fileOf || NO_ROUTE);
    },
  };
}
