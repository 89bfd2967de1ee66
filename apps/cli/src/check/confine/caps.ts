import { availableParallelism } from "node:os";
import type { View } from "../run/host";

const MEGABYTE = 2 ** 20;

/** Processes and threads together. The JVM, Go and NumPy each start threads for every core. */
export const MAX_TASKS = 256 + 2 * availableParallelism();

/** The bytes of temporary files. A compiler's may hold the whole of a large initialised array. */
export const scratchBytes = ({ outputs }: View): number => (outputs ? 1024 : 64) * MEGABYTE;

/** The shell's limit of 1 GiB on any one file, for the streams, which are looked at only so often. */
export const FILE_LIMIT = `ulimit -f ${(1024 * MEGABYTE) / 512}`;
