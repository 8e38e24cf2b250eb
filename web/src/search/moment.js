// What a search looks like after some number of its steps.

/** @import { SearchView, Span, Stay } from "../../answers.js" */
/** @import { Kind } from "../tree/scene.js" */

/**
 * @typedef {object} Moment
 * @property {Stay[]} open In the order in which they would be taken.
 * @property {Stay[]} closed The newest first.
 * @property {(Kind | undefined)[]} kinds How each node is drawn, if it is.
 */

/**
 * @param {SearchView} search
 * @param {number} step The steps done.
 * @param {{ isSolutionOnly: boolean }} options
 * @returns {Moment}
 */
export function momentAt(search, step, { isSolutionOnly }) {
  /** @param {Span} span */
  const isNow = (span) => span.from <= step && step < span.until;
  const open = search.open.filter((stay) => isNow(stay.span));
  const closed = search.closed.filter((stay) => isNow(stay.span)).reverse();

  /** @type {Moment["kinds"]} */
  const kinds = search.nodes.map(() => undefined);
  if (!isSolutionOnly) {
    for (const [id, node] of search.nodes.entries()) {
      if (isNow(node.lifetime)) kinds[id] = node.unlisted;
    }
    for (const stay of open) kinds[stay.node] = "open";
    for (const stay of closed) kinds[stay.node] = "closed";
  }
  if (isSolutionOnly || step === search.steps.length) {
    for (const id of search.solution) {
      if (isNow(search.nodes[id].lifetime)) kinds[id] = "solution";
    }
  }
  return { open, closed, kinds };
}
