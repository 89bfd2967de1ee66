export { classCsv } from "./csv";
export { classPage } from "./page";
export { classText } from "./text";
