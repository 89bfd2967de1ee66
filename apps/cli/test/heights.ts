/** An ESRI grid with cells of 0.001° from 127°E 37°N down, or from `left` cells further east. */
export function asc(valueAt, { rows = 20, cols = 20, left = 0 } = {}) {
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => valueAt(row, left + col)).join(" "),
  );
  return `ncols ${cols}\nnrows ${rows}\nxllcorner ${127 + left / 1000}\nyllcorner ${37 - rows / 1000}\ncellsize 0.001\nNODATA_value -1\n${lines.join("\n")}\n`;
}

export const hill = (row, col) => (row === 5 && col === 5 ? -1 : 100 + 3 * row + ((col * col) % 7));
