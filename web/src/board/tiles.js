// Draws a board with an element for each tile, which glides when it moves.

import { el } from "../dom.js";
import { BLANK, cellsByTile, placeOf } from "./look.js";

/** @import { Drawing, Look } from "./look.js" */

/**
 * @param {number} count The number of cells.
 * @returns {Drawing}
 */
export function createTiles(count) {
  const elements = Array.from({ length: count }, (_, tile) => createTile(tile));

  /** @param {Look} look */
  function draw({ tiles, cols, goal, marked, picture }) {
    const blank = placeOf(tiles.indexOf(BLANK), cols);
    const homes = cellsByTile(goal ?? tiles);
    for (let cell = 0; cell < count; cell++) {
      const tile = tiles[cell];
      const { style, classList } = elements[tile];
      const { row, col } = placeOf(cell, cols);
      style.translate = `${col * 100}% ${row * 100}%`;
      classList.toggle("home", tile === goal?.[cell]);
      classList.toggle("marked", tile === marked);
      classList.toggle("in-blanks-row", row === blank.row);
      classList.toggle("in-blanks-col", col === blank.col);
      if (picture) {
        const home = placeOf(homes[tile], cols);
        style.setProperty("--home-row", String(home.row));
        style.setProperty("--home-col", String(home.col));
      }
    }
  }

  return { elements, draw };
}

/** @param {number} tile */
function createTile(tile) {
  if (tile === BLANK) return el("div", { class: "tile blank" }, el("span"));
  const face = el("span", {}, el("b", {}, String(tile)));
  return el("div", { class: "tile" }, face);
}
