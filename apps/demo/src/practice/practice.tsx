import "./practice.css";
import "./components/editor.css";
import "./components/report.css";
import type { ProblemName } from "@gridwave/formats/problems";
import { EXERCISES } from "@gridwave/judge";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ExerciseList } from "./components/exercise-list";
import { ExercisePage } from "./components/exercise-page";
import { loadStandings } from "./state/standings";
import { words } from "./words/words";

interface PracticeProps {
  /** What follows `#practice/` in the address: a number or a name. */
  exercise: string | undefined;
  onWatch(problem: ProblemName, input: string): void;
}

export default function Practice({ exercise: asked, onWatch }: PracticeProps): JSX.Element {
  const exercise = EXERCISES.find(({ id, name }) => asked === id || asked === name);
  const w = words.value;
  useEffect(() => void loadStandings(), [asked]);
  return (
    <main class="practice">
      {exercise ? (
        <ExercisePage key={exercise.id} exercise={exercise} onWatch={onWatch} />
      ) : (
        <ExerciseList unknown={asked} />
      )}
      <p class="aside credit">
        {w.credit} <a href="licences.txt">{w.licences}</a>
      </p>
    </main>
  );
}
