import { spawn } from "node:child_process";
import { once } from "node:events";
import { Miniflare } from "miniflare";

/** Starts a server on a free port, and waits for it to print its address. */
async function launch(command, args, settings) {
  const env = {
    ...process.env,
    ...settings,
    HOST: "127.0.0.1",
    PORT: "0",
    DENO_NO_UPDATE_CHECK: "1",
    DO_NOT_TRACK: "1",
    NO_COLOR: "1",
  };
  const child = spawn(command, args, { env });
  let output = "";
  const url = await new Promise((resolve, reject) => {
    const listen = (chunk) => {
      output += chunk;
      const match = /(http:\/\/127\.0\.0\.1:\d+)\//.exec(output);
      if (match) resolve(match[1]);
    };
    child.stdout.on("data", listen);
    child.stderr.on("data", listen);
    child.on("error", reject).on("exit", () => reject(new Error(output)));
  });
  return { url, log: () => output, stop: () => child.kill() && once(child, "exit") };
}

export const runtimes = {
  async workerd(settings) {
    let output = "";
    const worker = new Miniflare({
      modules: [{ type: "ESModule", path: "dist/index.js" }],
      compatibilityDate: "2026-04-26",
      host: "127.0.0.1",
      cf: false,
      bindings: settings,
      // A socket of its own, so that requests reach workerd as they were sent.
      unsafeDirectSockets: [{ host: "127.0.0.1" }],
      handleRuntimeStdio(...streams) {
        for (const stream of streams) {
          stream.on("data", (chunk) => {
            output += chunk;
          });
        }
      },
    });
    return {
      url: (await worker.unsafeGetDirectURL()).origin,
      log: () => output,
      stop: () => worker.dispose(),
    };
  },
  deno: (settings) =>
    launch(
      "node_modules/deno/deno",
      ["run", "--allow-net=127.0.0.1", "--allow-env", "entries/deno.js"],
      settings,
    ),
  bun: (settings) => launch("node_modules/bun/bin/bun.exe", ["entries/bun.js"], settings),
  node: (settings) => launch(process.execPath, ["entries/node.js"], settings),
};
