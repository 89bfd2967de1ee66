import fc from "fast-check";

fc.configureGlobal({ seed: 1981, numRuns: 300 });
