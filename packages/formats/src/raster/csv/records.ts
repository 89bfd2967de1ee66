import Papa from "papaparse";
import { InputError } from "../../text/message";

/** A line of a table that is not blank, with its cells trimmed. */
export interface Line {
  readonly number: number;
  readonly cells: readonly string[];
}

export interface Table {
  readonly delimiter: string;
  /** Parses the lines afresh, so that their strings are never all held at once. */
  forEach(visit: (line: Line) => void): void;
}

export function tableOf(source: string): Table {
  let text = source.replace(/\r\n?/g, "\n");
  // Excel reads a first line such as `sep=;` as an order.
  const order = /^"?sep=(.)"?.*/i.exec(text);
  if (order) text = text.slice(order[0].length);
  const delimiter = order?.[1] ?? delimiterOf(text);
  if (delimiter === " ") text = text.replace(/ +/g, " ").replace(/^ | $/gm, "");
  // Papa Parse takes a quote for text unless it opens the cell.
  else if (text.includes(' "')) text = text.replaceAll(`${delimiter} "`, `${delimiter}"`);

  return {
    delimiter,
    forEach(visit) {
      let next = 1;
      Papa.parse<string[]>(text, {
        delimiter,
        newline: "\n",
        // The fast mode begins by making a string of every line.
        fastMode: false,
        step({ data, errors }) {
          const number = next++;
          if (errors.length > 0) {
            const text = `line ${number}: a quote is not closed where its cell ends`;
            throw new InputError({ id: "open-quote", line: number, text });
          }
          for (const cell of data) if (cell.includes("\n")) next += cell.split("\n").length - 1;
          const cells = data.map((cell) => cell.trim());
          if (cells.length > 1 || (cells[0] !== "" && !cells[0].startsWith("#")))
            visit({ number, cells });
        },
      });
    },
  };
}

/**
 * Judges by the early line with the most digits, since a title may hold any punctuation. A comma
 * comes last because beside any other delimiter it is a decimal comma, which Papa Parse misses.
 */
export function delimiterOf(text: string): string {
  const weight = (line: string): number =>
    /\p{L}{4}.*\p{L}{4}/u.test(line) ? 0 : line.replace(/\D/g, "").length;
  const lines = text.split("\n", 50).map((line) => line.slice(0, 1000).replace(/"[^"]*"/g, "0"));
  const line = lines.reduce((best, other) =>
    other.trim() && weight(other) >= weight(best) ? other : best,
  );
  const trimmed = line.trim();
  const found = [";", "\t", "|", ","].find((mark) =>
    (mark === "\t" && trimmed.includes(",") ? trimmed : line).includes(mark),
  );
  return found ?? (trimmed.includes(" ") ? " " : ",");
}
