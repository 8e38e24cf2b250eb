// Where the nodes of a tree stand, as it is in one scene. Each leaf has a column
// of its own, so a step only opens a gap for its successors, which stand side by
// side, and no node ever passes another.

import { NO_PARENT } from "./scene.js";

/** @import { Scene } from "./scene.js" */

/**
 * @typedef {object} Places
 * @property {Float64Array} columns For each node, in widths of a node.
 * @property {Uint32Array} levels For each node, from the top.
 * @property {Extent} extent Of the whole tree.
 */
/** @typedef {{ left: number, right: number, top: number, bottom: number }} Extent */

/** It stands for any missing node: a parent, a child or a sibling. */
const NONE = NO_PARENT;

/**
 * @param {Scene} scene
 * @returns {Places}
 */
export function layOut(scene) {
  const { kinds, parents, current, successors } = scene;
  const { firstRoot, firstChild, lastChild, nextSibling } = links(scene);
  const columns = new Float64Array(kinds.length);
  const levels = new Uint32Array(kinds.length);
  let leaves = 0;
  let bottom = 0;

  /** @param {number} id A node whose children have their places. */
  function place(id) {
    if (firstChild[id] === NONE) {
      columns[id] = leaves++;
      return;
    }
    // Its older children may be far away, under subtrees of their own.
    const isAboveSuccessors = id === current && successors.length > 0;
    const first = isAboveSuccessors ? successors[0] : firstChild[id];
    columns[id] = (columns[first] + columns[lastChild[id]]) / 2;
  }

  // Depth first, and without recursion, since a path may have thousands of nodes.
  let id = firstRoot;
  while (id !== NONE) {
    levels[id] = parents[id] === NONE ? 0 : levels[parents[id]] + 1;
    bottom = Math.max(bottom, levels[id]);
    if (firstChild[id] !== NONE) {
      id = firstChild[id];
      continue;
    }
    place(id);
    while (nextSibling[id] === NONE && parents[id] !== NONE) {
      id = parents[id];
      place(id);
    }
    id = nextSibling[id];
  }
  const extent = { left: 0, right: Math.max(0, leaves - 1), top: 0, bottom };
  return { columns, levels, extent };
}

/**
 * The shown nodes' children, from the oldest. The roots count as siblings.
 * @param {Scene} scene
 */
function links({ kinds, parents }) {
  const firstChild = new Int32Array(kinds.length).fill(NONE);
  const lastChild = firstChild.slice();
  const nextSibling = firstChild.slice();
  let firstRoot = NONE;
  for (let id = kinds.length - 1; id >= 0; id--) {
    if (!kinds[id]) continue;
    const parent = parents[id];
    if (parent === NONE) {
      nextSibling[id] = firstRoot;
      firstRoot = id;
    } else {
      nextSibling[id] = firstChild[parent];
      firstChild[parent] = id;
      if (lastChild[parent] === NONE) lastChild[parent] = id;
    }
  }
  return { firstRoot, firstChild, lastChild, nextSibling };
}

/**
 * The outermost places of some nodes.
 * @param {number[]} ids
 * @param {Places} places
 * @returns {Extent}
 */
export function extentOf(ids, { columns, levels }) {
  const across = ids.map((id) => columns[id]);
  const down = ids.map((id) => levels[id]);
  return {
    left: Math.min(...across),
    right: Math.max(...across),
    top: Math.min(...down),
    bottom: Math.max(...down),
  };
}
