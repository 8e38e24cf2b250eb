// What a search looks like in one frame of its account.

import { NO_PARENT } from "../tree/scene.js";

/** @import { Account, Frame, ListView, Stay, TreeNode } from "../../answers.js" */
/** @import { Scene } from "../tree/scene.js" */

/**
 * The tree as a frame's step leaves it.
 * @param {Account} account
 * @param {Frame} frame
 * @returns {Scene}
 */
export function sceneAt(account, frame) {
  const { nodes, statuses } = account;
  const { time, taken, successors } = frame;
  /** @type {Scene["kinds"]} */
  const kinds = [];
  const parents = new Int32Array(nodes.length);
  // Nodes are in the order in which they are made.
  for (const node of nodes) {
    if (node.phases[0].from > time) break;
    parents[kinds.length] = versionAt(node, time).parent ?? NO_PARENT;
    const status = statusAt(node, time);
    kinds.push(status === null ? undefined : statuses[status].look);
  }
  for (const end of frame.solutionEnds) {
    // An update in this step moves its node's children only afterwards.
    for (const id of lineage(nodes, end, time + 1)) kinds[id] = "solution";
  }

  const current = taken !== null && kinds[taken] ? taken : undefined;
  return {
    kinds,
    parents,
    current,
    successors: successors.filter((id) => kinds[id]),
    sumOf: (id) => versionAt(nodes[id], time).sum,
  };
}

/**
 * A node's place among the statuses, if it is in the tree.
 * @param {TreeNode} node
 * @param {number} time
 */
export function statusAt({ phases }, time) {
  return phases.findLast((phase) => phase.from <= time)?.status ?? null;
}

/**
 * @param {TreeNode} node
 * @param {number} time
 */
export function versionAt({ versions }, time) {
  return versions.findLast((version) => version.from <= time) ?? versions[0];
}

/**
 * The nodes from a root down to a node.
 * @param {TreeNode[]} nodes
 * @param {number} end
 * @param {number} time
 */
export function lineage(nodes, end, time) {
  const ids = [];
  /** @type {number | null} */
  let id = end;
  while (id !== null) {
    ids.push(id);
    id = versionAt(nodes[id], time).parent;
  }
  return ids.reverse();
}

/**
 * A list as a frame's step begins, and the nodes that the step adds to it.
 * @param {ListView} list
 * @param {Frame} frame
 * @returns {{ members: Stay[], arrivals: Stay[] }}
 */
export function listAt({ stays }, { time, isStep }) {
  const before = isStep ? time - 1 : time;
  const members = stays.filter(
    (stay) => stay.from <= before && before < stay.until,
  );
  const arrivals = isStep ? stays.filter((stay) => stay.from === time) : [];
  return { members, arrivals };
}
