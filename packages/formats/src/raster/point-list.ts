const SAMPLE_BYTES = 4096;

/** The words of a line of points. A comma parts them unless something else already does. */
export function wordsOf(line: string): string[] {
  const bare = line.replaceAll('"', "").trim();
  const spaced = bare.split(/[\s;]+/);
  const hasDecimalCommas = spaced.length >= 3 && !/^,|,$|,[\s;]|[\s;],/.test(bare);
  return hasDecimalCommas ? spaced.map((word) => word.replace(",", ".")) : bare.split(/\s*,\s*/);
}

/** Which of a header's three words are X, Y and Z, if it names the first two. */
export function axesOf(words: readonly string[]): number[] | undefined {
  const x = words.findIndex((word) => /^#?\s*(x|lon(g(itude)?)?|lng|east(ing)?|경도)$/i.test(word));
  const y = words.findIndex((word) => /^#?\s*(y|lat(itude)?|north(ing)?|위도)$/i.test(word));
  return words.length === 3 && x >= 0 && y >= 0 ? [x, y, 3 - x - y] : undefined;
}

/** Whether a table's first lines are points that sweep a grid, rather than a grid of three columns. */
export function isPointList(bytes: Uint8Array, format: string): boolean {
  if (format !== "text" && format !== "csv" && format !== "tsv") return false;
  const sample = new TextDecoder().decode(bytes.subarray(0, SAMPLE_BYTES)).trim();
  const [top, ...rest] = sample.split(/[\r\n]+/);
  const head = wordsOf(top.slice(0, 200));
  if (head.length !== 3) return false;
  if (bytes.length > SAMPLE_BYTES) rest.pop();
  const named = axesOf(head);
  const hasHeader = head.every((word) => Number.isNaN(Number(word)));
  const points = (hasHeader ? rest : [top, ...rest]).map((line) => wordsOf(line).map(Number));
  if (points.some((point) => point.length !== 3)) return false;
  const [x, y] = named ?? [0, 1];
  if (named) {
    const [xs, ys] = [x, y].map((axis) => new Set(points.map((point) => point[axis])).size);
    // Either some coordinates recur, or the sample is too short to show it.
    return points.length >= 4 && (Math.max(xs, ys) < points.length || points.length >= 30);
  }
  return points.length >= 6 && (sweeps(points, x, y) || sweeps(points, y, x));
}

/** Whether one coordinate takes even steps along each line of a grid, while the other moves on. */
function sweeps(points: readonly number[][], fast: number, slow: number): boolean {
  const step = points[1][fast] - points[0][fast];
  let [turns, way] = [0, 0];
  for (let at = 1; at < points.length; at++) {
    const steps = (points[at][fast] - points[at - 1][fast]) / step;
    const turn = Math.sign(points[at][slow] - points[at - 1][slow]);
    way ||= turn;
    if (turn === 0 ? !(steps > 0.9 && Math.abs(steps - Math.round(steps)) < 0.1) : turn !== way)
      return false;
    if (turn !== 0 && !(steps < 0)) return false;
    turns += Math.abs(turn);
  }
  return turns > 0 ? turns < points.length / 2 : points.length >= 50;
}
