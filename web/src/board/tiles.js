// Draws a board with an element for each tile, which glides when it moves.

import { el } from "../dom.js";
import { say } from "../words.js";
import { BLANK } from "./look.js";

/** @import { Drawing, Look } from "./look.js" */

/**
 * @param {number} count The number of cells.
 * @param {{ isClickable: boolean }} options
 * @returns {Drawing}
 */
export function createTiles(count, { isClickable }) {
  const tag = isClickable ? "button" : "span";

  /** @param {number} tile */
  function createTile(tile) {
    if (tile !== BLANK) {
      return el(tag, { class: "tile" }, el("span", {}, String(tile)));
    }
    const label = isClickable && say("blank");
    return el(tag, { class: "tile blank", "aria-label": label }, el("span"));
  }
  const elements = Array.from({ length: count }, (_, tile) => createTile(tile));

  /** @param {Look} look */
  function draw({ tiles, cols, goal, marked, isEditing }) {
    for (let cell = 0; cell < count; cell++) {
      const tile = tiles[cell];
      const element = elements[tile];
      const row = Math.floor(cell / cols);
      const col = cell % cols;
      element.style.translate = `${col * 100}% ${row * 100}%`;
      element.dataset.cell = String(cell);
      element.classList.toggle("home", tile === goal?.[cell]);
      element.classList.toggle("marked", tile === marked);
      if (isClickable) element.tabIndex = isEditing ? 0 : -1;
    }
  }

  return { elements, draw, clickedCell };
}

/** @param {MouseEvent} click */
function clickedCell({ target }) {
  const tile = target instanceof Element && target.closest(".tile");
  return tile instanceof HTMLElement ? Number(tile.dataset.cell) : undefined;
}
