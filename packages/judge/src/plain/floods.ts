import { counted } from "@gridwave/formats/text";
import { noLeftovers, type SearchHabits, search } from "./search";
import { recording } from "./tape";

export interface FloodHabits extends SearchHabits {
  /** Counts a state when it pushes it, and so not the first. */
  countsOnPush?: boolean;
}

interface States {
  /** The states are 0 to `count` − 1. */
  count: number;
  /** Whether a state is in any group. */
  belongs(state: number): boolean;
  /** Calls `visit` with each state that is joined to `state`, if it belongs. */
  next(state: number, visit: (state: number) => void): void;
}

/** The size of each connected group, in the order found. */
export function floods(
  { count, belongs, next }: States,
  habits: FloodHabits = {},
  leftovers = noLeftovers(),
): number[] {
  const sizes: number[] = [];
  for (let start = 0; start < count; start++) {
    if (!belongs(start) || leftovers.marks.has(start)) continue;
    const { order } = search(
      {
        from: [start],
        next: (state, visit) => next(state, (other) => belongs(other) && visit(other)),
        leftovers,
      },
      habits,
    );
    sizes.push(order.length - (habits.countsOnPush ? 1 : 0));
  }
  const chapter = recording()?.current;
  if (chapter) {
    chapter.numbering = "group";
    chapter.outcome = {
      en: `That makes ${counted(sizes.length, "group")}.`,
      ko: `영역은 모두 ${sizes.length}개입니다.`,
    };
  }
  return sizes;
}
