export const EXIT = { checkFailed: 1, badInput: 2, limit: 3 } as const;
