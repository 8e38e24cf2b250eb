// What the page and its workers say to each other.

/**
 * @typedef {{ kind: "start", program: WebAssembly.Module }
 *   | { kind: "ask", question: string, body: string }
 *   | { kind: "weights", file: ArrayBuffer }} ToWorker
 */

/**
 * Replies are JSON. One that comes by itself tells of progress.
 * @typedef {string
 *   | { kind: "needs-weights" }
 *   | { kind: "done", reply: string, memoryBytes: number }
 *   | { kind: "crashed" }} FromWorker
 */

export {};
