import { deepEqual } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { extname } from "node:path";
import { exerciseIds, type Sample, samplesOf } from "../inputs/programs";
import { median, timeOnce } from "../measure";
import { CLI, pathTo, runMetered, runNode, scratchFile } from "../processes";
import { figure, type Row, type Suite } from "../report";

const CLASS_SIZE = 30;
const PAIRS = 3;
const FLOOD_CASES = [50, 500];

/** About the least that a check can have to build and run, so confinement weighs most on it. */
const QUICKEST = pathTo("../../../apps/cli/src/check/hide-and-seek.c");

/** The seconds that a check takes. It throws unless the exit code is as expected. */
function timeCheck(
  exercise: string,
  paths: string[],
  isRight: boolean,
  see = (_: string) => {},
): number {
  const args = [CLI, "check", exercise, ...paths, "--json", "--seed", "1"];
  // The JSON would wait for the search of the source, which a reader of the report does not.
  if (!isRight && paths.length === 1) args.push("--no-explain");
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

const busySeconds = (): number =>
  cpus().reduce((sum, { times }) => sum + times.user + times.sys, 0) / 1000;

/** Two programs in three are right. Each copy is built and run afresh. */
function* classRows(exercise: string): Generator<Row> {
  const [right, wrong] = (["right", "wrong"] as const).map((kind) =>
    samplesOf(exercise, kind).filter(({ name }) => name.endsWith(".py")),
  );
  const samples = Array.from({ length: CLASS_SIZE }, (_, at) =>
    at % 3 === 0 ? wrong[(at / 3) % wrong.length] : right[at % right.length],
  );
  const paths = samples.map(({ path }, at) => scratchFile(`student-${at}.py`, readFileSync(path)));
  const before = busySeconds();
  let own = 0;
  const value = timeCheck(exercise, paths, false, (json) => {
    const rows: { verdict: string; seconds: number }[] = JSON.parse(json);
    own = rows.reduce((sum, { seconds }) => sum + seconds, 0);
    deepEqual(
      rows.map(({ verdict }) => verdict === "no-failure"),
      samples.map(({ faults }) => faults.length === 0),
    );
  });
  const detail = `copies of ${right.length} right and ${wrong.length} wrong, a third wrong; ${figure(value / CLASS_SIZE)} s each`;
  const all = busySeconds() - before;
  yield {
    work: `${exercise}, a class of ${CLASS_SIZE} in Python`,
    value,
    unit: " s",
    atMost: 60,
    detail,
  };
  yield {
    work: "the same, the machine's CPU time",
    value: all / own,
    unit: "× that of the programs' runs up to their verdicts",
    atMost: 1.3,
    detail: `${figure(all)} s against ${figure(own)} s`,
  };
}

/** In turns, since a machine's speed drifts. */
function confinementRow(exercise: string, name: string, path: string): Row {
  const pairs = Array.from({ length: PAIRS }, () =>
    [[path], [path, "--trust"]].map((words) => timeCheck(exercise, words, true)),
  );
  const [confined, trusted] = [0, 1].map((at) => figure(median(pairs.map((pair) => pair[at]))));
  return {
    work: `${exercise} ${name}, confined`,
    value: median(pairs.map(([a, b]) => a / b)),
    unit: "× the time with --trust",
    atMost: 1.15,
    detail: `${confined} s and ${trusted} s`,
  };
}

/** The check's own peak, on few cases and on many, for a program that prints 15 MB on each. */
function floodRow(): Row {
  const program = scratchFile("flood.py", 'print("1 1\\n" * 3_750_000)');
  const [few, many] = FLOOD_CASES.map((length) => {
    const inputs = Array.from({ length }, (_, at) => [
      "--input",
      scratchFile(`${at}.in`, `${at} 0\n`),
    ]);
    return runMetered(["check", "1697", program, ...inputs.flat()], 1).megabytes;
  });
  return {
    work: `15 MB printed on each of ${FLOOD_CASES[1]} cases`,
    value: many / few,
    unit: `× the memory for ${FLOOD_CASES[0]}`,
    atMost: 1.25,
    detail: `${figure(many)} MB and ${figure(few)} MB`,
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
    // A class is refused unless it can be confined, so the rows after it do compare two things.
    yield* classRows("2178");
    yield confinementRow("1697", "in C", QUICKEST);
    const right = exerciseIds().flatMap((id) => samplesOf(id, "right"));
    for (const extension of [".cpp", ".java", ".js", ".py"]) {
      const sample = right.find(({ name }) => extname(name) === extension);
      if (sample) yield confinementRow(sample.exercise, sample.name, sample.path);
    }
    yield floodRow();
  },
};
