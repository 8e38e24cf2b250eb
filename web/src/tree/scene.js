// What a drawing of the tree shows, and the sizes of its parts. A unit of the
// tree is a pixel at the scale 1.

/** @import { TreeNode, Unlisted } from "../../answers.js" */

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {"open" | "closed" | "solution" | Unlisted} Kind */

/**
 * @typedef {object} Scene
 * @property {(Kind | undefined)[]} kinds For each node. One without is hidden.
 * @property {number} [current] The node of the latest step.
 * @property {number} [selected] The node that the user picked.
 */

/**
 * @typedef {object} Layout
 * @property {TreeNode[]} nodes
 * @property {number} cols
 * @property {boolean} showsTiles Whether a node's box has its board in it.
 * @property {Size} box The box of a node.
 * @property {Point} pitch From a node to its neighbour, and to its child.
 */

/** The side of a cell in a node's board. */
export const CELL = 18;
/** The space between a node's board and its border. */
export const PADDING = 3;
/** Below this scale a node is only a dot. */
export const DETAIL_SCALE = 0.42;

/** A larger board is not drawn in its node, which is then an empty box. */
const MAX_DRAWN_CELLS = 100;
const EMPTY_BOX = { width: 60, height: 30 };
/** Room for the values under a narrow box. */
const LABEL_WIDTH = 72;
const NEIGHBOUR_GAP = 18;
/** Room for an edge, and for the labels under and over a box. */
const LEVEL_GAP = 60;

/**
 * @param {TreeNode[]} nodes
 * @param {number} cols
 * @returns {Layout}
 */
export function createLayout(nodes, cols) {
  const cells = nodes[0].tiles.length;
  const showsTiles = cells <= MAX_DRAWN_CELLS;
  const boardBox = {
    width: cols * CELL + 2 * PADDING,
    height: (cells / cols) * CELL + 2 * PADDING,
  };
  const box = showsTiles ? boardBox : EMPTY_BOX;
  const pitch = {
    x: Math.max(box.width, LABEL_WIDTH) + NEIGHBOUR_GAP,
    y: box.height + LEVEL_GAP,
  };
  return { nodes, cols, showsTiles, box, pitch };
}
