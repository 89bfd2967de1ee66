import type { tasks } from "./tasks";

export type Tasks = typeof tasks;

export interface Request {
  task: keyof Tasks;
  args: unknown[];
}

export type Reply = { result: unknown } | { failure: string };
