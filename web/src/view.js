// What the page and each of its views know of one another.

/** @import { PuzzleView } from "../answers.js" */
/** @import { Editor } from "./editor/editor.js" */
/** @import { Fields } from "./transport.js" */

/**
 * @typedef {object} ViewContext
 * @property {Editor} editor The board and its goal.
 * @property {AbortSignal} closed Aborts when the view leaves the page.
 * @property {(changes: Fields) => void} navigate Goes to another state.
 */

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {(puzzle: PuzzleView) => unknown} refresh Follows each new puzzle.
 */

export {};
