// The only way to the Rust API. Another implementation of `ask`, such as one
// over WebAssembly, can replace the server.

import { noteFault } from "./fault.js";

/** @import { Answer, Reply } from "../answers.js" */

/** @typedef {Record<string, string>} Fields */
/** @typedef {Answer["question"]} Question */
/**
 * The type of each question's answer.
 * @typedef {{ [Each in Answer as Each["question"]]: Each["value"] }} Answers
 */

const CONTENT_TOO_LARGE = 413;

/** A failure of the connection. Its message is a key of the page's words. */
export class TransportError extends Error {}

/**
 * Asks a question. A refusal is thrown, with a message for the user.
 * @template {Question} Asked
 * @param {Asked} question
 * @param {Fields} fields
 * @param {object} [options]
 * @param {AbortSignal} [options.signal]
 * @param {(text: string) => void} [options.onProgress]
 * @returns {Promise<Answers[Asked]>}
 */
export async function ask(question, fields, { signal, onProgress } = {}) {
  const body = JSON.stringify({ ...fields, locale: navigator.language });
  const request = { method: "POST", body, signal };
  const response = await fetch(`api/${question}`, request).catch(failOffline);
  if (response.status === CONTENT_TOO_LARGE) {
    throw new TransportError("too-large");
  }
  if (!response.ok || !response.body) failOffline();

  for await (const line of lines(response.body)) {
    const reply = parseReply(line);
    if ("answer" in reply) {
      return /** @type {Answers[Asked]} */ (reply.answer.value);
    }
    if ("line" in reply) noteFault(fields.script, reply.line);
    if ("error" in reply) throw new Error(reply.error);
    onProgress?.(reply.progress);
  }
  failOffline();
}

/** @returns {never} */
function failOffline() {
  throw new TransportError("offline");
}

/**
 * The declarations are generated from the types that the server serialises, so
 * a reply needs no check.
 * @param {string} line
 */
function parseReply(line) {
  /** @type {unknown} */
  const reply = JSON.parse(line);
  return /** @type {Reply} */ (reply);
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
