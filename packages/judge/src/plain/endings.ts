/** Thrown by a plain search in place of an output, where the program that it models gives none. */
export class Ending {
  constructor(readonly kind: "crash" | "stall") {}
}

/** The modelled program dies here. */
export function crash(): never {
  throw new Ending("crash");
}

/** The modelled program does not end in any reasonable time. */
export function stall(): never {
  throw new Ending("stall");
}
