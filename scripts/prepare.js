// npm runs this when it installs from a git URL. It builds the CLI with the pinned pnpm.
import { execSync } from "node:child_process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  // The outer npm's own settings would send `npx pnpm` to the wrong place.
  const inherited = /^npm_config_(global|prefix|location|package|call)$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !inherited.test(name)),
  );
  const pnpm = (words) => execSync(`npm run -s pnpm -- ${words}`, { env, stdio: "inherit" });
  pnpm(
    "install --frozen-lockfile --prod=false --config.confirm-modules-purge=false --filter . --filter gridwave...",
  );
  pnpm("--config.verify-deps-before-run=false --filter gridwave... run build");
}
