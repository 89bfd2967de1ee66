import type { SolverName } from "@gridwave/formats/problems";
import { minRange } from "./min-range";
import { path } from "./path";
import type { SolveCommand } from "./solve-command";
import { depths, knight } from "./text-commands";
import { trail } from "./trail";
import { wallBreak } from "./wall-break";

export const commands: { [Name in SolverName]: SolveCommand<Name> } = {
  "min-range": minRange,
  "wall-break": wallBreak,
  knight,
  depths,
  path,
  trail,
};
