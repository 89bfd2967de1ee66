import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";
import type { Language } from "@gridwave/formats/text";
import { STDERR } from "./output";
import { CLEAR_LINE, MILLIONS, PROGRESS } from "./progress";

const { label, language, state } = workerData as {
  label: string;
  language: Language;
  state: Int32Array;
};
const WORDS = {
  en: { seconds: " s", states: (millions: number) => `${millions} million states` },
  ko: { seconds: "초", states: (millions: number) => `상태 ${millions * 100}만 개` },
}[language];
const begun = Date.now();

let last: number = PROGRESS.idle;
Atomics.wait(state, 0, last, 900);
while (Atomics.compareExchange(state, 0, last, PROGRESS.drawing) === last) {
  try {
    const millions = Atomics.load(state, MILLIONS);
    const work = millions > 0 ? `, ${WORDS.states(millions)}` : "";
    // A worker's process.stderr goes through the main thread, which is busy.
    writeSync(
      STDERR,
      `${CLEAR_LINE}${label}… ${((Date.now() - begun) / 1000).toFixed(1)}${WORDS.seconds}${work}`,
    );
  } finally {
    last = PROGRESS.shown;
    Atomics.store(state, 0, last);
  }
  Atomics.wait(state, 0, last, 100);
}
