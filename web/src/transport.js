// The only way to the Rust API. Another implementation of `ask`, such as one over WebAssembly, replaces the server.

/** @typedef {Record<string, string>} Fields */
/** @typedef {{ signal?: AbortSignal, onProgress?: (text: string) => void }} Options */

/** A failure of the connection. Its message is a key of the page's words. */
export class TransportError extends Error {}

/**
 * Asks a question. An answer of "no" is thrown, as an error whose message is for the user.
 * @param {string} question
 * @param {Fields} fields
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function ask(question, fields, { signal, onProgress } = {}) {
  const body = JSON.stringify({ ...fields, locale: navigator.language });
  for await (const line of lines(fetch(`api/${question}`, { method: "POST", body, signal }))) {
    const message = JSON.parse(line);
    if ("answer" in message) return message.answer;
    if ("error" in message) throw new Error(message.error);
    onProgress?.(message.progress);
  }
  throw new TransportError("offline");
}

/** @param {Promise<Response>} pending */
async function* lines(pending) {
  const offline = () => Promise.reject(new TransportError("offline"));
  const response = await pending.catch(offline);
  if (!response.ok || !response.body) throw new TransportError(response.status === 413 ? "too-large" : "offline");
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", read; !(read = await reader.read().catch(offline)).done;) {
    const pieces = read.value.split("\n");
    pieces[0] = rest + pieces[0];
    rest = pieces.pop() ?? "";
    yield* pieces;
  }
}
