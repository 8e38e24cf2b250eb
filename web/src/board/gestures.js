// Tells clicks on a board from drags.

import { BLANK, placeOf } from "./look.js";

/** @import { Look } from "./look.js" */

/**
 * A pointer's way from one cell to another. A click has no distance.
 * @typedef {object} Gesture
 * @property {number} from
 * @property {number | undefined} to It may end beside the board.
 * @property {{ across: number, down: number } | undefined} distance In pixels.
 */

/** A pointer that travels more pixels than this has dragged, and not clicked. */
const DRAG_DISTANCE = 12;
const MAIN_BUTTON = 0;

/**
 * A touch that the browser takes for scrolling is no gesture.
 * @param {HTMLElement} grid The element that the cells fill.
 * @param {() => Look | undefined} look
 * @param {(gesture: Gesture) => void} onGesture
 */
export function listenToPointer(grid, look, onGesture) {
  /** @type {{ press: PointerEvent, from: number } | undefined} */
  let begun;

  grid.addEventListener("pointerdown", (press) => {
    const from = cellAt(press, grid, look());
    if (press.button !== MAIN_BUTTON || from === undefined) return;
    begun = { press, from };
    grid.setPointerCapture(press.pointerId);
  });
  grid.addEventListener("pointercancel", () => {
    begun = undefined;
  });
  grid.addEventListener("pointerup", (release) => {
    if (!begun) return;
    const { press, from } = begun;
    begun = undefined;
    const across = release.clientX - press.clientX;
    const down = release.clientY - press.clientY;
    const isDrag = Math.hypot(across, down) > DRAG_DISTANCE;
    const to = isDrag ? cellAt(release, grid, look()) : from;
    onGesture({ from, to, distance: isDrag ? { across, down } : undefined });
  });
}

/**
 * Whether a drag goes mostly from its tile toward the blank.
 * @param {Gesture} gesture
 * @param {Look} look
 */
export function isTowardBlank({ from, distance }, { tiles, cols }) {
  if (!distance) return false;
  const tile = placeOf(from, cols);
  const blank = placeOf(tiles.indexOf(BLANK), cols);
  const { across, down } = distance;
  return Math.abs(across) > Math.abs(down)
    ? Math.sign(across) === Math.sign(blank.col - tile.col)
    : Math.sign(down) === Math.sign(blank.row - tile.row);
}

/**
 * @param {PointerEvent} pointer
 * @param {HTMLElement} grid
 * @param {Look | undefined} look
 */
function cellAt({ clientX, clientY }, grid, look) {
  if (!look) return undefined;
  const rows = look.tiles.length / look.cols;
  const { left, top, width, height } = grid.getBoundingClientRect();
  const row = Math.floor(((clientY - top) / height) * rows);
  const col = Math.floor(((clientX - left) / width) * look.cols);
  const isInside = row >= 0 && row < rows && col >= 0 && col < look.cols;
  return isInside ? row * look.cols + col : undefined;
}
