import { app } from "./app";

/** For Hono's typed client: `hc<AppType>(url)`. */
export type AppType = typeof app;

export default app;
