// A question that never got its answer.

/** Its message is a key of the page's words. */
export class TransportError extends Error {}
