import type { MiddlewareHandler } from "hono";
import { bearerAuth } from "hono/bearer-auth";
import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import { secureHeaders } from "hono/secure-headers";
import { Refusal } from "./problem-details";
import { type AppEnv, MAX_BODY_BYTES, settingsOf } from "./settings";

/** What every request passes through, in order. */
export const guards: MiddlewareHandler<AppEnv>[] = [
  secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'none'"],
      styleSrc: ["'unsafe-inline'"],
      frameAncestors: ["'none'"],
    },
  }),
  (c, next) => {
    const settings = settingsOf(c);
    c.set("settings", settings);
    // This answers a preflight itself, before any token is asked for.
    return cors({ origin: settings.origins, allowMethods: ["GET", "POST"], maxAge: 86_400 })(
      c,
      next,
    );
  },
  (c, next) => {
    const { token } = c.var.settings;
    return token && c.req.path !== "/health" ? bearerAuth<AppEnv>({ token })(c, next) : next();
  },
  bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError() {
      throw new Refusal(413, "too-large", `the body is past the limit of ${MAX_BODY_BYTES} bytes`);
    },
  }),
];
