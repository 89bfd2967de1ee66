import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, join, resolve } from "node:path";
import type { Host } from "./host";

/** The file that a command's first word stands for, if there is one that can be run. */
export function locate(name: string, { suffixes }: Host): string | undefined {
  const paths =
    basename(name) === name
      ? (process.env.PATH ?? "")
          .split(delimiter)
          .filter(Boolean)
          .map((folder) => join(folder.replaceAll('"', ""), name))
      : [name];
  return paths.flatMap((path) => suffixes.map((suffix) => resolve(path + suffix))).find(canRun);
}

function canRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    // The Microsoft Store's programs are links that can be run but not followed.
    return !statSync(path, { throwIfNoEntry: false })?.isDirectory();
  } catch (error) {
    return (error as NodeJS.ErrnoException).syscall === "stat";
  }
}
