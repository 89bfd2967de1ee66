// What the page and a runtime, which runs programs of one language in a worker, say to each other.

export type Runnable = "python" | "javascript";

/** What about the browser kept a run from showing whether the program is right. */
export type Limitation = "stack" | "memory" | "module" | "threads" | "integers" | "speed";

export type Stream = "output" | "errors";

export interface Ending {
  readonly ending: "exited" | "memory-limit" | "output-limit" | "runtime-error";
  /** Overrules the ending. */
  readonly limitation?: Limitation;
}

export interface Limits {
  readonly megabytes: number;
  readonly outputBytes: number;
}

export type Request =
  | { readonly kind: "compile"; readonly source: string }
  | { readonly kind: "run"; readonly input: string; readonly limits: Limits };

/** A runtime says `ready` once it has started, and after each request. */
export type Reply =
  | { readonly kind: "ready"; readonly syntaxError?: string }
  | { readonly kind: "printed"; readonly stream: Stream; readonly text: string }
  | ({ readonly kind: "ended"; readonly seconds: number } & Ending)
  /** It can take no more requests. */
  | { readonly kind: "broken"; readonly message: string };

/** A runtime's files by name. Its own script is `runtime`. */
export type Files = Readonly<Record<string, Blob>>;
