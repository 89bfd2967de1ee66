import type { JSX } from "preact";
import { AnswerList } from "../../components/answer-list";
import { NumberField } from "../../components/field";
import type { Cases } from "../../search/cases";
import type { GridEditor } from "../grid/grid-editor";
import { viewWords } from "./words";

export function CaseList({ editor, cases }: { editor: GridEditor; cases: Cases }): JSX.Element {
  const w = viewWords.value;
  const { boards, answers, shown } = cases;
  const { isEdited = false } = editor.version;

  function show(index: number): void {
    const [side, row, col, goalRow, goalCol] = boards.subarray(5 * index, 5 * index + 5);
    const grid = { rows: side, cols: side, values: new Uint8Array(side * side) };
    const scene = { grid, from: { row, col }, to: { row: goalRow, col: goalCol } };
    editor.open({ scene, cases: { ...cases, shown: index } });
  }

  return (
    <AnswerList
      title={w.cases}
      answers={answers}
      labelOf={(index) => w.caseIs(index + 1, answers[index])}
      chosen={isEdited ? undefined : shown}
      onChoose={show}
      fileName="knight-answers.txt"
    >
      <div class="fields">
        <NumberField
          label={w.goToCase}
          value={shown + 1}
          isWhole
          min={1}
          max={answers.length}
          onChange={(number) => show(number - 1)}
        />
        <p class="aside">{w.caseShown(shown + 1, isEdited)}</p>
      </div>
    </AnswerList>
  );
}
