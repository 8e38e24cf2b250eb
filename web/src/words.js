// The page's words and choices, in the language in use.

import { state } from "./state.js";
import { ask, TransportError } from "./transport.js";

/** @typedef {{ value: string, label: string }} Choice */
/**
 * @typedef {object} Words
 * @property {string} lang
 * @property {Record<string, string>} text
 * @property {(Choice & { rules: string[] })[]} algorithms Each with the rules that affect it.
 * @property {Choice[]} heuristics
 * @property {Choice[]} ties
 * @property {Choice[]} goalTests
 * @property {Choice[]} duplicates
 * @property {Choice[]} scripts
 * @property {{ label: string, board: string, goal: string, heuristic: string }[]} examples
 */

/** @type {Words} */
export let words;

export async function loadWords() {
  words = await ask("words", { lang: state.lang ?? "" });
}

/** @param {string} key */
export const say = (key) => words.text[key] ?? key;

/** @param {Error} error */
export const explain = (error) => (error instanceof TransportError ? say(error.message) : error.message);
