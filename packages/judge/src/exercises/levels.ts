// Mistakes that a stack of levels invites.
import type { Mistake } from "../engine/exercise";
import { FOUR, type GridHabits } from "../plain";

export const STAYS_ON_LEVEL: Mistake<GridHabits> = {
  id: "stays-on-its-level",
  message: {
    en: "It never moves up or down a level. There are six directions.",
    ko: "위층이나 아래층으로는 가지 않습니다. 방향은 여섯 가지입니다.",
  },
  habits: [{ moves: FOUR }],
};
