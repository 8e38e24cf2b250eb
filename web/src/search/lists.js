// The lists beside the tree, and the details of the node that is selected.

import { smallBoard } from "../board/board.js";
import { button, div, el, fill } from "../dom.js";
import { formatCount, say } from "../words.js";

/** @import { SearchView, Stay, TreeNode } from "../../answers.js" */

/** The most nodes that a list shows. */
const MAX_LISTED = 60;

/**
 * OPEN or CLOSED.
 * @param {object} options
 * @param {"open" | "closed"} options.kind
 * @param {string} options.title
 * @param {TreeNode[]} options.nodes
 * @param {(id: number) => void} options.onSelect
 */
export function createList({ kind, title, nodes, onSelect }) {
  const element = div(`list ${kind}`);

  /**
   * @param {Stay} stay
   * @param {number | undefined} selected
   */
  function createChip({ node: id, f }, selected) {
    const chip = button(nodes[id].name, () => onSelect(id));
    chip.append(el("b", {}, f));
    chip.dataset.node = String(id);
    chip.ariaPressed = String(id === selected);
    if (nodes[id].isReopened) {
      chip.className = "reopened";
      chip.title = say("reopened");
    }
    return chip;
  }

  /**
   * A node that had the focus keeps it, if it is still listed.
   * @param {Stay[]} stays
   * @param {number | undefined} selected
   */
  function show(stays, selected) {
    const focused = element.querySelector(":focus")?.getAttribute("data-node");
    const listed = stays.slice(0, MAX_LISTED);
    const chips = listed.map((stay) => createChip(stay, selected));
    const more = stays.length - listed.length;
    fill(
      element,
      el("h3", {}, title, mutedText(formatCount(stays.length))),
      div("row tight", chips, more > 0 && mutedText(`+${formatCount(more)}`)),
    );
    chips.find((chip) => chip.dataset.node === focused)?.focus();
  }

  return { element, show };
}

/** @param {string} text */
function mutedText(text) {
  return el("span", { class: "muted" }, text);
}

/**
 * A node's board, its values and its path.
 * @param {SearchView} search
 * @param {number} id
 */
export function nodeDetails({ nodes, cols }, id) {
  const { name, tiles, g, h, f } = nodes[id];
  const path = pathTo(nodes[id], nodes) || "–";
  const facts = el(
    "div",
    {},
    el("strong", {}, name),
    el("p", {}, `g = ${g}, h = ${h}, f = ${f}`),
    el("p", { class: "code" }, `${say("path")}: ${path}`),
  );
  return [smallBoard({ tiles, cols }), facts];
}

/**
 * The blank's moves from the root to a node.
 * @param {TreeNode} end
 * @param {TreeNode[]} nodes
 */
function pathTo(end, nodes) {
  const letters = [];
  for (let node = end; node.parent !== null; node = nodes[node.parent]) {
    letters.push(node.letter);
  }
  return letters.reverse().join("");
}
