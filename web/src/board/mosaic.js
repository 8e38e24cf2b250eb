// Draws a large board as one picture. Each tile is a pixel, whose colour tells
// where it belongs.

import { el } from "../dom.js";
import { BLANK, cellsByTile } from "./look.js";

/** @import { Drawing, Look } from "./look.js" */

/** @typedef {{ red: number, green: number, blue: number }} Colour */

const BLACK = { red: 0, green: 0, blue: 0 };
const WHITE = { red: 255, green: 255, blue: 255 };
const OPAQUE = 255;
const BYTES_A_PIXEL = 4;

/**
 * @param {number} rows
 * @param {number} cols
 * @returns {Drawing}
 */
export function createMosaic(rows, cols) {
  const canvas = el("canvas", { width: cols, height: rows });

  /** @param {Look} look */
  function draw({ tiles, goal, marked }) {
    const homes = cellsByTile(goal ?? tiles);

    /** @param {number} tile */
    function colourOf(tile) {
      if (tile === marked) return WHITE;
      if (tile === BLANK) return BLACK;
      return gradient((homes[tile] % cols) / cols, homes[tile] / tiles.length);
    }

    const image = new ImageData(cols, rows);
    for (let cell = 0; cell < tiles.length; cell++) {
      const { red, green, blue } = colourOf(tiles[cell]);
      image.data.set([red, green, blue, OPAQUE], BYTES_A_PIXEL * cell);
    }
    canvas.getContext("2d")?.putImageData(image, 0, 0);
  }

  return { elements: [canvas], draw };
}

/**
 * From blue on the left to red on the right, and greener toward the bottom.
 * @param {number} across From 0 to 1.
 * @param {number} down From 0 to 1.
 * @returns {Colour}
 */
function gradient(across, down) {
  return {
    red: 40 + 210 * across,
    green: 80 + 140 * down,
    blue: 240 - 170 * across,
  };
}
