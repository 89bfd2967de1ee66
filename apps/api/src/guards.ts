import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { secureHeaders } from "hono/secure-headers";
import { timingSafeEqual } from "hono/utils/buffer";
import { Refusal } from "./problem-details";
import { type AppEnv, settingsOf } from "./settings";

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
  async (c, next) => {
    const { token } = c.var.settings;
    if (!token || c.req.path === "/health" || (await bears(c.req.header("Authorization"), token)))
      return next();
    throw new Refusal(
      401,
      "unauthorized",
      "expected this server's token, as Authorization: Bearer TOKEN",
    );
  },
];

/** Hono's own middleware admits only base64's characters, and a password has others. */
async function bears(header: string | undefined, token: string): Promise<boolean> {
  const given = /^Bearer +(.+)$/is.exec(header ?? "")?.[1] ?? "";
  // Some runtimes read a header's bytes as UTF-8, and the others as a character each.
  const asBytes = String.fromCharCode(...new TextEncoder().encode(token));
  return (await timingSafeEqual(token, given)) || timingSafeEqual(asBytes, given);
}
