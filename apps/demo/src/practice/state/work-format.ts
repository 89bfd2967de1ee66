// The file that holds all of a learner's work. A change that old readers would misread takes a new version.
import * as z from "zod/mini";
import { CHOICES } from "../languages";
import { TIERS } from "./saved-work";

export const HEADER = { format: "gridwave-practice", version: 1 } as const;

/** The last time that a `Date` can hold. */
const time = z.number().check(z.gte(0), z.lte(8.64e15));
const text = z.optional(z.string());

const program = z.object({
  source: text,
  versions: z.array(z.object({ source: z.string(), savedAt: time, passedAt: z.optional(time) })),
});

const entry = z.partial(
  z.object({
    standing: z.enum(["tried", "passed"]),
    python: program,
    javascript: program,
    choice: z.enum(CHOICES),
    ownInput: z.string(),
    failed: z.string(),
    pasting: z.object({
      tier: z.enum(TIERS),
      input: text,
      output: z.string(),
    }),
  }),
);

const header = z.object({ format: z.literal(HEADER.format), version: z.number() });
const body = z.object({ exercises: z.record(z.string(), entry) });

/** The work on one exercise. */
export type Entry = z.infer<typeof entry>;

type WorkOrFault = z.infer<typeof body> | { fault: "other" | "newer" | "damaged"; place: string };

export function readWork(content: string): WorkOrFault {
  let json: unknown;
  try {
    json = JSON.parse(content);
  } catch {
    return { fault: "other", place: "" };
  }
  const { data } = header.safeParse(json);
  if (!data) return { fault: "other", place: "" };
  if (data.version > HEADER.version) return { fault: "newer", place: "" };
  const read = body.safeParse(json);
  return read.success
    ? read.data
    : { fault: "damaged", place: read.error.issues[0].path.join(".") };
}
