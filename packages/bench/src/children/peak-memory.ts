// Preloaded into a process, to print its peak memory in megabytes as it ends.
import { writeSync } from "node:fs";

process.on("exit", () => writeSync(1, `${(process.resourceUsage().maxRSS * 1024) / 1e6}\n`));
