import type { ProblemName } from "@gridwave/formats/problems";
import type { JSX } from "preact";

interface PracticeProps {
  /** What follows `#practice/` in the address. */
  exercise: string | undefined;
  onWatch(problem: ProblemName, input: string): void;
}

export default function Practice({ exercise }: PracticeProps): JSX.Element {
  return (
    <main class="practice">
      <h1>{exercise}</h1>
    </main>
  );
}
