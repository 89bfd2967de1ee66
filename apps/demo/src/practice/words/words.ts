import type { Wording } from "@gridwave/formats/text";
import { language, localised } from "../../state/preferences";
import { en } from "./en";
import { ko } from "./ko";

export const words = localised({ en, ko });

/** One of the judge's texts, in the viewer's language. */
export const say = (wording: Wording): string => wording[language.value];
