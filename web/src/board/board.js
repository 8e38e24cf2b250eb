// A board on the page. What a click or a key does to it is for the API to say.

import { el, fill } from "../dom.js";
import { say } from "../words.js";
import { listenToBoard } from "./gestures.js";
import { createMosaic } from "./mosaic.js";
import { createTiles } from "./tiles.js";

/** @import { Direction } from "./gestures.js" */
/** @import { Drawing, Look } from "./look.js" */

/** A board with more cells is drawn as one picture. */
const MAX_TILE_ELEMENTS = 1024;
/** Tiles that move again this soon would run over one another, so they jump. */
const HURRIED_MS = 60;

/**
 * @param {object} [options]
 * @param {string} [options.label]
 * @param {(cell: number) => unknown} [options.onCell] A cell was clicked.
 * @param {(direction: Direction) => unknown} [options.onPush] A key or a swipe.
 */
export function createBoard({ label = say("board"), onCell, onPush } = {}) {
  const element = el("div", {
    class: "board",
    role: "group",
    "aria-label": label,
  });
  if (onPush) element.tabIndex = 0;
  /** @type {Drawing | undefined} */
  let drawing;
  let drawnShape = "";
  let shownAt = 0;

  /** @param {Look} look */
  function show(look) {
    const rows = look.tiles.length / look.cols;
    const shape = `${rows}x${look.cols}`;
    if (!drawing || shape !== drawnShape) {
      drawing = startDrawing(rows, look.cols);
      drawnShape = shape;
    }
    const now = performance.now();
    element.classList.toggle("hurried", now - shownAt < HURRIED_MS);
    shownAt = now;
    drawing.draw(look);
  }

  /**
   * @param {number} rows
   * @param {number} cols
   */
  function startDrawing(rows, cols) {
    const cells = rows * cols;
    const digits = String(cells - 1).length;
    element.style.setProperty("--rows", String(rows));
    element.style.setProperty("--cols", String(cols));
    element.style.setProperty("--digits", String(digits));
    const started =
      cells > MAX_TILE_ELEMENTS
        ? createMosaic(rows, cols)
        : createTiles(cells, { isClickable: onCell !== undefined });
    fill(element, el("div", {}, started.elements));
    return started;
  }

  listenToBoard(element, {
    onPush,
    onClick(click) {
      const cell = drawing?.clickedCell(click);
      if (cell !== undefined) onCell?.(cell);
    },
  });
  return { element, show };
}

/**
 * A board that is only looked at.
 * @param {Look} look
 */
export function smallBoard(look) {
  const board = createBoard();
  board.show(look);
  board.element.classList.add("small");
  return board.element;
}
