import app from "../dist/index.js";

const { HOST = "127.0.0.1", PORT = "8787" } = Bun.env;

const server = Bun.serve({ fetch: app.fetch, hostname: HOST, port: Number(PORT) });
console.log(`Listening on ${server.url}`);
