import { serve } from "../worker/serve";

// WebKit runs a worker's entry again for each chunk that imports it, so this one shares nothing.
const tasks = import("./tasks");

export type FileTasks = Awaited<typeof tasks>;

serve(tasks, async (error) => (await tasks).wordError(error));
