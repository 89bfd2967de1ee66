// Model-written programs in learners' styles. A wrong one's first line lists its faults by hint id.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL(".", import.meta.url));

export const programs = readdirSync(root)
  .filter((folder) => /^\d+$/.test(folder))
  .flatMap((exercise) =>
    readdirSync(join(root, exercise))
      .filter((name) => /^(?:right|wrong)-/.test(name))
      .map((name) => {
        const path = join(root, exercise, name);
        const source = readFileSync(path, "utf8");
        const faults = /^(?:#|\/\/) faults: (.*)/.exec(source)?.[1].split(", ") ?? [];
        return { exercise, name, path, source, faults };
      }),
  );
