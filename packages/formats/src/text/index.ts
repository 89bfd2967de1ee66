export { jsonChunks } from "./chunks";
export { decode, decodeText, MAX_INPUT_BYTES } from "./decode";
export { occurrences, rowsOf } from "./json";
export {
  type Dropped,
  type Fact,
  InputError,
  lineOf,
  type Message,
  type Remedy,
  type Unit,
} from "./message";
export { asTyped, counted, difference, readNumber, roundTo } from "./numbers";
export { printable } from "./printable";
export { shellWord } from "./shell-word";
export type { Language, Wording } from "./wording";
