/** A result that must have been found: nothing within an exercise's rules spends a default budget. */
export function found<Result extends { status: string }>(
  result: Result,
): Extract<Result, { status: "found" }> {
  if (result.status !== "found") throw new Error(`expected a result, found ${result.status}`);
  return result as Extract<Result, { status: "found" }>;
}
