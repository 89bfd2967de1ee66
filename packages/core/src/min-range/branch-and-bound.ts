import { ANY_VALUE, type Band } from "../grid/band";
import { type Bounds, beats } from "./bounds";
import type { Probe } from "./probe";

/** The work that the next test may do, given the bounds and the number of tests so far. */
export type Allowance = (bounds: Bounds, tests: number) => number;

/**
 * Closes in on the best band by testing bands around the narrowest candidate. A success
 * improves `best`. A failure replaces the candidates that it rules out with two wider ones.
 */
export function branchAndBound(ends: Band, probe: Probe, allowance: Allowance): Bounds {
  let best = ANY_VALUE;
  let candidates = [ends];
  let lastJoined = true;
  for (let tests = 0; candidates.length > 0; tests++) {
    const work = allowance({ best, candidates }, tests);
    if (work <= 0) break;
    const narrowest = candidates.reduce((a, b) => (beats(b, a) ? b : a));
    const finding = probe(bandToTest(narrowest, best, lastJoined), work);
    if (!finding) break;
    lastJoined = finding.joined;
    if (finding.joined) best = finding.route;
    else candidates = ruleOut(candidates, finding.below, finding.above);
    candidates = candidates.filter((candidate) => beats(candidate, best));
  }
  return { best, candidates };
}

/**
 * A band that contains the candidate and would beat `best`. After a success it takes two fifths
 * of the gap between the two; after a failure nearly all, since a wide failure rules out most.
 */
function bandToTest(candidate: Band, best: Band, lastJoined: boolean): Band {
  if (best === ANY_VALUE) return best;
  const gap = best.high - best.low - (candidate.high - candidate.low);
  const margin = gap * (lastJoined ? 0.2 : 0.49);
  const band = { low: candidate.low - margin, high: candidate.high + margin };
  return beats(band, best) ? band : candidate;
}

/** The candidates that remain once every route is known to reach `below` or `above`. */
function ruleOut(candidates: Band[], below: number, above: number): Band[] {
  const kept: Band[] = [];
  let highestLow = -Infinity;
  let lowestHigh = Infinity;
  for (const candidate of candidates) {
    if (candidate.low <= below || candidate.high >= above) {
      kept.push(candidate);
    } else {
      highestLow = Math.max(highestLow, candidate.low);
      lowestHigh = Math.min(lowestHigh, candidate.high);
    }
  }
  if (below > -Infinity) kept.push({ low: below, high: lowestHigh });
  if (above < Infinity) kept.push({ low: highestLow, high: above });
  return kept;
}
