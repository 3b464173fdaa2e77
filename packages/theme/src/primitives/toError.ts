/** Anything can be thrown, and only an error has a message to show. */
export const toError = (thrown: unknown) => (thrown instanceof Error ? thrown : new Error(String(thrown)));
