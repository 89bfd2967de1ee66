import { deepEqual } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { exerciseIds, type Sample, samplesOf } from "../inputs/programs";
import { timeOnce } from "../measure";
import { CLI, runNode, scratchFile } from "../processes";
import { figure, type Row, type Suite } from "../report";

const CLASS_SIZE = 30;

/** The seconds that a check takes. It throws unless the exit code is as expected. */
function timeCheck(
  exercise: string,
  paths: string[],
  isRight: boolean,
  see = (_: string) => {},
): number {
  const args = [CLI, "check", exercise, ...paths, "--json", "--seed", "1"];
  return timeOnce(() => see(runNode(args, isRight ? 0 : 1))) / 1000;
}

/** Picks from each list a program in the language that has been picked least. */
function mixer(): (samples: Sample[]) => Sample {
  const picked: string[] = [];
  const count = ({ name }: Sample): number => picked.filter((one) => one === extname(name)).length;
  return (samples) => {
    const [sample] = samples.sort((a, b) => count(a) - count(b));
    picked.push(extname(sample.name));
    return sample;
  };
}

function programRow(exercise: string, { name, path }: Sample, isRight: boolean): Row {
  let detail = "";
  const value = timeCheck(exercise, [path], isRight, (json) => {
    const { verdict, casesRun } = JSON.parse(json);
    if (verdict === "compile-error") throw new Error(`${path} does not compile`);
    detail = isRight ? `${casesRun} cases` : `${verdict} on case ${casesRun}`;
  });
  return { work: `${exercise} ${name}`, value, unit: " s", atMost: isRight ? 30 : 15, detail };
}

/** Two programs in three are right. Each copy is built and run afresh. */
function classRow(exercise: string): Row {
  const [right, wrong] = (["right", "wrong"] as const).map((kind) =>
    samplesOf(exercise, kind).filter(({ name }) => name.endsWith(".py")),
  );
  const samples = Array.from({ length: CLASS_SIZE }, (_, at) =>
    at % 3 === 0 ? wrong[(at / 3) % wrong.length] : right[at % right.length],
  );
  const paths = samples.map(({ path }, at) => scratchFile(`student-${at}.py`, readFileSync(path)));
  const value = timeCheck(exercise, paths, false, (json) => {
    const rows: { verdict: string }[] = JSON.parse(json);
    deepEqual(
      rows.map(({ verdict }) => verdict === "no-failure"),
      samples.map(({ faults }) => faults.length === 0),
    );
  });
  const detail = `copies of ${right.length} right and ${wrong.length} wrong, a third wrong; ${figure(value / CLASS_SIZE)} s each`;
  return {
    work: `${exercise}, a class of ${CLASS_SIZE} in Python`,
    value,
    unit: " s",
    atMost: 120,
    detail,
  };
}

export const suite: Suite = {
  title: "Checking programs, from the command to the verdict",
  *rows() {
    const [pickRight, pickWrong] = [mixer(), mixer()];
    for (const id of exerciseIds()) {
      yield programRow(id, pickRight(samplesOf(id, "right")), true);
      yield programRow(id, pickWrong(samplesOf(id, "wrong")), false);
    }
    yield classRow("2178");
  },
};
