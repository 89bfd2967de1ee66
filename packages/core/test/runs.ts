/** So many cases under `npm run test:system`, and the first quarter of them under `npm test`. */
export const runs = (count) => (import.meta.env.MODE === "full" ? count : Math.ceil(count / 4));
