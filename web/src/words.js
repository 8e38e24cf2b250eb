// The page's words and choices, in the language in use.

import { TransportError } from "./failure.js";
import { field } from "./state.js";
import { ask } from "./transport.js";

/** @import { Words } from "../answers.js" */

/** @type {Words} */
export let words;

/**
 * The field `lang` that the words were loaded for.
 * @type {string | undefined}
 */
let loadedLang;

export async function loadWords() {
  const lang = field("lang");
  if (lang === loadedLang) return;
  const loaded = await ask("words", { lang });
  // The user may have changed the language again.
  if (lang !== field("lang")) return;
  words = loaded;
  loadedLang = lang;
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
