import { expect, test } from "vitest";
import { app } from "./app";

const wide = { method: "POST", body: JSON.stringify({ grid: [Array(1001).fill(0)] }) };

test.each(["1000", "1,000", "1.000", "1 000", "1_000", "1e3", 1000])(
  "reads MAX_CELLS = %j as a thousand",
  async (MAX_CELLS) => {
    const response = await app.request("/v1/min-range", wide, { MAX_CELLS });
    expect((await response.json()).detail).toContain("limit of 1000");
  },
);

test.each(["1,5", "0", "lots"])("names MAX_CELLS = %j as the cause of a 500", async (MAX_CELLS) => {
  const response = await app.request("/health", {}, { MAX_CELLS });
  expect(response.status).toBe(500);
  expect((await response.json()).detail).toBe(
    `the server's MAX_CELLS: expected a whole number from 1, found "${MAX_CELLS}"`,
  );
});
