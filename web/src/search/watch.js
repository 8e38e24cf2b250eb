// Steps through a search that has run, with its tree, OPEN and CLOSED.

import { showBlock } from "../blocks.js";
import { button, card, div, el, fill, muted } from "../dom.js";
import { downloads } from "../download.js";

import { Stepper } from "../stepper.js";
import { ask } from "../transport.js";
import { createTree } from "../tree/tree.js";
import { say, words } from "../words.js";
import { createList, nodeDetails } from "./lists.js";
import { momentAt } from "./moment.js";

/** @import { SearchView, Step, TreeNode } from "../../answers.js" */
/** @import { Showing } from "../query.js" */
/** @import { Fields } from "../transport.js" */

/**
 * The card with the steps, and the card with the result.
 * @param {SearchView} search
 * @param {Showing} showing
 */
export function watchSearch(search, { fields, removed }) {
  const { nodes, steps } = search;
  const sentence = el("p", { class: "sentence", role: "status" });
  const tree = createTree(nodes, search.cols, select);
  const openList = createList({
    kind: "open",
    title: say(search.isStack ? "stack" : "open"),
    nodes,
    onSelect: select,
  });
  const closedList = createList({
    kind: "closed",
    title: say("closed"),
    nodes,
    onSelect: select,
  });
  const details = div("details", muted(say("node-help")));
  const solutionOnly = el("input", {
    type: "checkbox",
    disabled: search.solution.length === 0,
    change: toggleSolutionOnly,
  });
  const stepper = new Stepper({
    lastStep: steps.length,
    field: "step",
    onStep: show,
    closed: removed,
    moreButtons: [button(say("next-f"), goToNextLevel)],
  });
  /** @type {number | undefined} */
  let selected;

  /** @param {number} step The steps done. */
  function show(step) {
    const isSolutionOnly = solutionOnly.checked;
    const moment = momentAt(search, step, { isSolutionOnly });
    const latest = step > 0 ? steps[step - 1] : undefined;
    const current = step < steps.length ? latest?.node : undefined;
    tree.show({ kinds: moment.kinds, selected, current });
    openList.show(moment.open, selected);
    closedList.show(moment.closed, selected);
    fill(sentence, latest?.sentence ?? say("begin"));
  }

  /** @param {number} id */
  function select(id) {
    selected = id;
    fill(details, nodeDetails(search, id));
    show(stepper.step);
  }

  function toggleSolutionOnly() {
    tree.fitWhole();
    if (solutionOnly.checked) {
      stepper.goTo(steps.length);
    } else {
      show(stepper.step);
    }
  }

  function goToNextLevel() {
    stepper.goTo(nextLevel(steps, stepper.step));
  }

  stepper.start();

  const lists = div("lists", openList.element, closedList.element, details);
  const stepsCard = card(
    "stack",
    search.partial !== null && el("p", { class: "note" }, search.partial),
    stepper.element,
    sentence,
    div("watch", tree.element, lists),
    div(
      "row spread",
      legend(nodes),
      el("label", { class: "check" }, solutionOnly, say("branch")),
    ),
    searchDownloads(fields),
  );
  const title = el("h3", {}, search.title);
  const report = card("report", title, search.blocks.map(showBlock));
  return { elements: [stepsCard, report], stepper };
}

/**
 * The steps done once the next value of f or the next bound has begun, or all
 * of them. The very first step begins one too, but is no place to stop.
 * @param {Step[]} steps
 * @param {number} done
 */
function nextLevel(steps, done) {
  for (let index = Math.max(1, done); index < steps.length; index++) {
    if (steps[index].isNewLevel) return index + 1;
  }
  return steps.length;
}

/** @param {TreeNode[]} nodes */
function legend(nodes) {
  const kinds = ["open", "closed", "solution", "duplicate", "dropped"];
  if (nodes.some((node) => node.isReopened)) {
    kinds.push("superseded", "reopened");
  }
  const keys = kinds.map((kind) =>
    el("span", { class: `key ${kind}` }, say(kind)),
  );
  return div("row", keys);
}

/** @param {Fields} fields */
function searchDownloads(fields) {
  /** @param {string} format */
  const contents = (format) =>
    ask("export", { ...fields, format, lang: words.lang });
  return div(
    "row",
    downloads({
      name: "graph",
      label: say("graph"),
      formats: ["svg", "png"],
      contents,
    }),
    downloads({
      name: "trace",
      label: say("trace"),
      formats: ["csv", "md", "tex"],
      contents,
    }),
  );
}
