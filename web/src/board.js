// Draws boards. What a click or a key does to one is for the API to say.

import { el, fill } from "./dom.js";
import { say } from "./words.js";

/** Larger boards are drawn as one picture, in which a tile's colour tells where it belongs. */
const MAX_ELEMENTS = 1024;
const HURRIED_MS = 60;
const KEYS = /** @type {Record<string, string>} */ ({ ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" });

/** @typedef {{ tiles: ArrayLike<number>, cols: number, goal?: number[], marked?: number | null, isEditing?: boolean }} Look */

/**
 * @param {object} [handlers]
 * @param {string} [handlers.label]
 * @param {(cell: number) => void} [handlers.onCell] A cell was picked.
 * @param {(direction: string) => void} [handlers.onPush] An arrow key or a swipe.
 */
export function createBoard({ label = say("board"), onCell, onPush } = {}) {
  const element = el("div", { class: "board", role: "group", "aria-label": label, tabindex: onPush && 0 });
  /** By tile. @type {HTMLElement[]} */
  let pieces = [];
  /** @type {Look} */
  let look = { tiles: [], cols: 1 };
  let shownAt = 0;

  /** @param {Look} next */
  function show(next) {
    const { tiles, cols, goal, marked, isEditing } = next;
    if (tiles.length !== look.tiles.length || cols !== look.cols) rebuild(next);
    // Tiles that were still gliding would run over one another.
    element.classList.toggle("hurried", performance.now() - shownAt < HURRIED_MS);
    [look, shownAt] = [next, performance.now()];
    if (tiles.length > MAX_ELEMENTS) return paint(/** @type {HTMLCanvasElement} */ (pieces[0]), next);
    for (let cell = 0; cell < tiles.length; cell++) {
      const piece = pieces[tiles[cell]];
      piece.style.translate = `${(cell % cols) * 100}% ${Math.floor(cell / cols) * 100}%`;
      piece.dataset.cell = String(cell);
      piece.classList.toggle("home", goal?.[cell] === tiles[cell]);
      piece.classList.toggle("marked", marked === tiles[cell]);
      if (onCell) piece.tabIndex = isEditing ? 0 : -1;
    }
  }

  /** @param {Look} look */
  function rebuild({ tiles, cols }) {
    const rows = tiles.length / cols;
    const digits = String(tiles.length - 1).length;
    for (const [name, value] of Object.entries({ rows, cols, digits }))
      element.style.setProperty(`--${name}`, String(value));
    /** @type {(_: unknown, tile: number) => HTMLElement} */
    const piece = (_, tile) =>
      el(
        onCell ? "button" : "span",
        { class: tile ? "tile" : "tile blank", "aria-label": !tile && onCell && say("blank") },
        el("span", {}, tile ? String(tile) : ""),
      );
    pieces = tiles.length > MAX_ELEMENTS ? [el("canvas", { width: cols, height: rows })] : Array.from(tiles, piece);
    fill(element, el("div", {}, pieces));
  }

  /** @type {PointerEvent | undefined} */
  let pressed;
  let wasSwiped = false;
  element.addEventListener("pointerdown", (event) => (pressed = event));
  element.addEventListener("pointerup", (event) => {
    const [across, down] = pressed ? [event.clientX - pressed.clientX, event.clientY - pressed.clientY] : [0, 0];
    wasSwiped = Math.hypot(across, down) > 24;
    if (wasSwiped) onPush?.(Math.abs(across) > Math.abs(down) ? (across > 0 ? "R" : "L") : down > 0 ? "D" : "U");
  });
  element.addEventListener("click", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const cell = /** @type {HTMLElement | null} */ (target.closest(".tile"))?.dataset.cell;
    const side = target.clientWidth / look.cols;
    if (wasSwiped && event.detail > 0) return;
    if (cell) onCell?.(Number(cell));
    else if (target instanceof HTMLCanvasElement)
      onCell?.(Math.floor(event.offsetY / side) * look.cols + Math.floor(event.offsetX / side));
  });
  element.addEventListener("keydown", (event) => {
    if (!onPush || !KEYS[event.key]) return;
    event.preventDefault();
    onPush(KEYS[event.key]);
  });
  return { element, show };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Look} look
 */
function paint(canvas, { tiles, cols, goal, marked }) {
  const image = new ImageData(cols, canvas.height);
  const homes = new Uint32Array(tiles.length);
  Array.from(goal ?? tiles).forEach((tile, cell) => (homes[tile] = cell));
  for (let cell = 0; cell < tiles.length; cell++) {
    const [across, down] = [(homes[tiles[cell]] % cols) / cols, homes[tiles[cell]] / tiles.length];
    const colour =
      tiles[cell] === marked
        ? [255, 255, 255]
        : tiles[cell]
          ? [40 + 210 * across, 80 + 140 * down, 240 - 170 * across]
          : [0, 0, 0];
    image.data.set([...colour, 255], 4 * cell);
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/**
 * A board that is only looked at.
 * @param {number[]} tiles
 * @param {number} cols
 * @param {number | null} [marked]
 */
export function picture(tiles, cols, marked) {
  const board = createBoard();
  board.show({ tiles, cols, marked });
  board.element.classList.add("small");
  return board.element;
}
