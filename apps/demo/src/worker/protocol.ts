import type { Wording } from "../words/wording";

/** What a worker can be asked: functions whose arguments and results can be cloned. */
export type TaskTable<Tasks> = { [Task in keyof Tasks]: (...args: never[]) => unknown };

export interface Request {
  readonly task: PropertyKey;
  readonly args: unknown[];
}

export type Reply = { result: unknown } | { failure: Wording };
