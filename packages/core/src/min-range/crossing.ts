export { extentOf } from "./query";
