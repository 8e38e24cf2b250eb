// What the ways of drawing a board have in common.

/** The number of the blank. */
export const BLANK = 0;

/**
 * A board, and how to draw it.
 * @typedef {object} Look
 * @property {ArrayLike<number>} tiles The tile in each cell, row by row.
 * @property {number} cols
 * @property {number[]} [goal] Where the tiles belong.
 * @property {number | null} [marked] A tile to point out.
 * @property {boolean} [isEditing] Whether the Tab key reaches its tiles.
 */

/**
 * The boards of one shape, on the page.
 * @typedef {object} Drawing
 * @property {HTMLElement[]} elements
 * @property {(look: Look) => void} draw
 * @property {(click: MouseEvent) => number | undefined} clickedCell
 */

/**
 * For each tile, the cell that it is in.
 * @param {ArrayLike<number>} tiles
 */
export function cellsByTile(tiles) {
  const cells = new Uint32Array(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) cells[tiles[cell]] = cell;
  return cells;
}
