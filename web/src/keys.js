// The keys that work wherever the focus is, unless it is on a control that needs
// them.

import { redo, undo } from "./state.js";

/** @typedef {"U" | "D" | "L" | "R"} Direction */

/** @type {Partial<Record<string, Direction>>} */
const ARROW_KEYS = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
};

const TEXT_CONTROLS = "textarea, input:not([type])";
const ARROW_CONTROLS = `${TEXT_CONTROLS}, select, [type=range], .scroll`;

/**
 * The direction of an arrow key that is pressed by itself. With Alt, say, it is
 * the browser's Back.
 * @param {KeyboardEvent} event
 */
export function arrowOf({ key, altKey, ctrlKey, metaKey, shiftKey }) {
  const isModified = altKey || ctrlKey || metaKey || shiftKey;
  return isModified ? undefined : ARROW_KEYS[key];
}

/**
 * @param {(direction: Direction) => boolean} onArrow Returns whether it used
 *   the key.
 */
export function listenToKeys(onArrow) {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented) return;
    const arrow = arrowOf(event);
    const travel = undoOrRedo(event);
    if (arrow && !isOn(event, ARROW_CONTROLS)) {
      if (onArrow(arrow)) event.preventDefault();
    } else if (travel && !isOn(event, TEXT_CONTROLS)) {
      event.preventDefault();
      travel();
    }
  });
}

/** @param {KeyboardEvent} event */
function undoOrRedo({ key, ctrlKey, metaKey, shiftKey }) {
  const letter = key.toLowerCase();
  if (letter === "z" && (ctrlKey || metaKey)) return shiftKey ? redo : undo;
  return letter === "y" && ctrlKey ? redo : undefined;
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function isOn({ target }, selector) {
  return target instanceof Element && target.matches(selector);
}
