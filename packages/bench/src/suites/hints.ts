import { spawnSync } from "node:child_process";
import { exerciseIds, type Sample, samplesOf } from "../inputs/programs";
import { CLI } from "../processes";
import type { Suite } from "../report";

interface Result {
  verdict: string;
  failure?: { mistake?: { id: string }; mistakes?: { id: string }[]; patternId?: string };
}

type Rating = "missed" | "false hint" | "no hint" | "true hint";

/** A hint is false if it names any fault that the program lacks. */
function rate({ faults }: Sample, { failure }: Result): Rating {
  if (!failure) return "missed";
  const named = failure.mistakes ?? (failure.mistake ? [failure.mistake] : []);
  if (named.some(({ id }) => !faults.includes(id))) return "false hint";
  return named.length > 0 || faults.includes(failure.patternId ?? "") ? "true hint" : "no hint";
}

function resultsOf(exercise: string, samples: readonly Sample[]): Result[] {
  const args = [
    CLI,
    "check",
    exercise,
    ...samples.map(({ path }) => path),
    "--json",
    "--seed",
    "1",
  ];
  const { stdout } = spawnSync(process.execPath, args, { encoding: "utf8", maxBuffer: 2 ** 28 });
  return [JSON.parse(stdout)].flat();
}

const share = (ratings: readonly Rating[], wanted: Rating): number =>
  (100 * ratings.filter((rating) => rating === wanted).length) / ratings.length;

export const suite: Suite = {
  title: "Hints for the model-written wrong programs",
  *rows() {
    const all: Rating[] = [];
    for (const id of exerciseIds()) {
      const samples = samplesOf(id, "wrong");
      const ratings = resultsOf(id, samples).map((result, at) => rate(samples[at], result));
      all.push(...ratings);
      const detail = samples
        .flatMap(({ name }, at) => (ratings[at] === "true hint" ? [] : `${ratings[at]}: ${name}`))
        .join("; ");
      const work = `${id}: a true hint, of ${samples.length}`;
      yield { work, value: share(ratings, "true hint"), unit: "%", detail };
    }
    const of = `of all ${all.length}`;
    yield { work: `caught, ${of}`, value: 100 - share(all, "missed"), unit: "%", atLeast: 100 };
    yield { work: `a true hint, ${of}`, value: share(all, "true hint"), unit: "%", atLeast: 80 };
    yield { work: `a false hint, ${of}`, value: share(all, "false hint"), unit: "%", atMost: 0 };
  },
};
