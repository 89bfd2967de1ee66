export type Language = "en" | "ko";

/** Text for people, in each language. */
export type Wording = Readonly<Record<Language, string>>;

/** Text that needs no translation, such as a name or a formula. */
export const verbatim = (text: string): Wording => ({ en: text, ko: text });

/** After the name of what it is about, such as a file. */
export const about = (name: string, { en, ko }: Wording): Wording => ({
  en: `${name}: ${en}`,
  ko: `${name}: ${ko}`,
});
