// Carries questions to the server. The static page has web/static/carrier.js in
// place of this file.

import { TransportError } from "./failure.js";

/** @import { Carry } from "./transport.js" */

const CONTENT_TOO_LARGE = 413;

/** @type {Carry} */
export async function* carry(question, body, signal) {
  const request = { method: "POST", body, signal };
  const response = await fetch(`api/${question}`, request).catch(failOffline);
  if (response.status === CONTENT_TOO_LARGE) {
    throw new TransportError("too-large");
  }
  if (!response.ok || !response.body) failOffline();
  yield* lines(response.body);
}

/** @returns {never} */
function failOffline() {
  throw new TransportError("offline");
}

/**
 * The whole lines of a stream, as they arrive.
 * @param {ReadableStream<BufferSource>} stream
 */
async function* lines(stream) {
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (true) {
    const chunk = await reader.read().catch(failOffline);
    if (chunk.done) return;
    const pieces = chunk.value.split("\n");
    pieces[0] = unfinished + pieces[0];
    unfinished = pieces.pop() ?? "";
    yield* pieces;
  }
}
