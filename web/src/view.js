// What the page and each of its views know of one another.

/** @import { Editor } from "./editor/editor.js" */
/** @import { Direction } from "./keys.js" */

/**
 * @typedef {object} ViewContext
 * @property {Editor} editor The board and its goal.
 * @property {AbortSignal} closed Aborts when the view leaves the page.
 */

/**
 * A view follows the state by itself, until it is closed.
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(direction: Direction) => boolean} [onArrow] Takes an arrow key
 *   that no control has used, and returns whether it used it.
 */

export {};
