import type { Program } from "@gridwave/judge";
import type { Launch } from "./run/host";
import { runLimited } from "./run/run-limited";
import type { Workspace } from "./run/workspace";

const ENV = {
  // Judges do not mind leaks, or `delete` for `new[]`. A crash is the plain run's to report.
  ASAN_OPTIONS:
    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_segv=0:malloc_context_size=0:detect_stack_use_after_return=0:color=never",
  UBSAN_OPTIONS: "color=never",
};

const ADDRESS = /ERROR: AddressSanitizer: (\S+-(?:over|under)flow|heap-use-after-free)\b(.*?)\n\n/s;
const BOUNDS = /(.*): runtime error: index -?\d+ out of bounds/;

/**
 * Runs the sanitizer's build of a program, and tells where it first left an array. It finds nothing
 * if that build fails, as it does where the sanitizer is not installed.
 */
export function sanitizerOf(
  workspace: Workspace,
  launch: Launch,
  building: Promise<readonly string[]>,
  source: string,
): Program["sanitize"] {
  const built = building.catch(() => undefined);
  return async (input) => {
    const argv = await built;
    if (!argv) return undefined;
    const roomy = { seconds: 2 * launch.seconds, megabytes: 3 * launch.megabytes };
    const env = { ...launch.env, ...ENV };
    const { errors } = await runLimited(workspace, { ...launch, ...roomy, argv, env }, input);
    const [, kind = "index-out-of-bounds", frames] = ADDRESS.exec(errors) ?? [];
    const place = frames ?? BOUNDS.exec(errors)?.[1];
    if (place === undefined) return undefined;
    const line = Number(/\bmain\.c(?:pp)?:(\d+)/.exec(place)?.[1]);
    return line ? { kind, line, code: source.split("\n")[line - 1]?.trim() } : { kind };
  };
}
