// Measure 4 litres with a 3-litre jug and a 5-litre jug. States are arrays, so they need a key.
import { bfs } from "@gridwave/core";

const { path } = bfs({
  from: [[0, 0]],
  neighbors([small, big]) {
    const [toBig, toSmall] = [Math.min(small, 5 - big), Math.min(big, 3 - small)];
    const filledOrEmptied = [
      [3, big],
      [small, 5],
      [0, big],
      [small, 0],
    ];
    return [...filledOrEmptied, [small - toBig, big + toBig], [small + toSmall, big - toSmall]];
  },
  isGoal: (jugs) => jugs.includes(4),
  key: String,
});

console.log(path.join(" → "));
