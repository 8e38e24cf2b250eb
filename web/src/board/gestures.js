// Tells clicks, swipes and arrow keys on a board apart.

/** @typedef {"U" | "D" | "L" | "R"} Direction The way that a tile slides. */

/** @type {Partial<Record<string, Direction>>} */
const ARROW_KEYS = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
};

/** A pointer that travels more pixels than this has swiped, and not clicked. */
const SWIPE_DISTANCE = 24;

/**
 * @param {HTMLElement} board
 * @param {object} handlers
 * @param {(click: MouseEvent) => void} handlers.onClick
 * @param {(direction: Direction) => unknown} [handlers.onPush]
 */
export function listenToBoard(board, { onClick, onPush }) {
  /** @type {PointerEvent | undefined} */
  let press;
  let wasSwiped = false;

  board.addEventListener("pointerdown", (event) => {
    press = event;
  });
  board.addEventListener("pointerup", (release) => {
    const direction = press && swipeDirection(press, release);
    wasSwiped = direction !== undefined;
    if (direction) onPush?.(direction);
  });
  board.addEventListener("click", (event) => {
    // A swipe ends in a click too. A click by the keyboard has no detail.
    const endsSwipe = wasSwiped && event.detail > 0;
    if (!endsSwipe) onClick(event);
  });
  board.addEventListener("keydown", (event) => {
    const direction = ARROW_KEYS[event.key];
    if (!onPush || !direction) return;
    event.preventDefault();
    onPush(direction);
  });
}

/**
 * @param {PointerEvent} press
 * @param {PointerEvent} release
 * @returns {Direction | undefined}
 */
function swipeDirection(press, release) {
  const across = release.clientX - press.clientX;
  const down = release.clientY - press.clientY;
  if (Math.hypot(across, down) <= SWIPE_DISTANCE) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "R" : "L";
  return down > 0 ? "D" : "U";
}
