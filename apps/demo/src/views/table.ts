import type { ProblemName } from "@gridwave/formats/problems";
import type { FunctionComponent } from "preact";
import type { Session } from "../state/session";
import { DepthsView } from "./depths/depths";
import { KnightView } from "./knight";
import { MinRangeView } from "./min-range/min-range";
import { WallBreakView } from "./wall-break";

export const views: Record<ProblemName, FunctionComponent<{ session: Session }>> = {
  "min-range": MinRangeView,
  "wall-break": WallBreakView,
  knight: KnightView,
  depths: DepthsView,
};
