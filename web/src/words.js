// The page's words and choices, in the language in use.

import { state } from "./state.js";
import { ask, TransportError } from "./transport.js";

/** @import { Words } from "../answers.js" */

/** @type {Words} */
export let words;

export async function loadWords() {
  words = await ask("words", { lang: state.lang ?? "" });
}

/** @param {string} key A key of the catalogue, without its `ui-`. */
export function say(key) {
  return words.text[key] ?? key;
}

/**
 * A count with separators, as the reports write it in either language.
 * @param {number} count
 */
export function formatCount(count) {
  return count.toLocaleString("en");
}

/**
 * The message for the user of what `ask` threw.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof TransportError) return say(error.message);
  return error instanceof Error ? error.message : String(error);
}
