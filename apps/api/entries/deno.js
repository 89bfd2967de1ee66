import app from "../dist/index.js";

const settings = Deno.env.toObject();
const { HOST = "127.0.0.1", PORT = "8787" } = settings;

Deno.serve({ hostname: HOST, port: Number(PORT) }, (request) => app.fetch(request, settings));
