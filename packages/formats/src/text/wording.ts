export type Language = "en" | "ko";

/** Text for people, in each language. */
export type Wording = Readonly<Record<Language, string>>;
