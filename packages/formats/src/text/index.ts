export { jsonChunks } from "./chunks";
export { decode, decodeText, MAX_INPUT_BYTES } from "./decode";
export { rowsOf } from "./json";
export {
  InputError,
  lineOf,
  type Message,
  type Remedy,
} from "./message";
export { asTyped, counted, difference, readNumber } from "./numbers";
export { printable } from "./printable";
export { shellWord } from "./shell-word";
export { about, type Language, verbatim, type Wording } from "./wording";
