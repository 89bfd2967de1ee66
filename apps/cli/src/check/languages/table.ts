import { extname } from "node:path";
import { java, kotlin } from "./jvm";
import type { SourceLanguage } from "./language";
import { c, cpp, go, rust } from "./native";
import { javascript, python } from "./scripts";

export const LANGUAGES = [java, c, cpp, python, javascript, kotlin, rust, go];

/** For a message. */
export const SOURCE_KINDS = LANGUAGES.map(({ extensions }) => `.${extensions[0]}`).join(", ");

export const extensionOf = (file: string): string => extname(file).slice(1).toLowerCase();

export const languageOf = (file: string): SourceLanguage | undefined =>
  LANGUAGES.find(({ extensions }) => extensions.includes(extensionOf(file)));
