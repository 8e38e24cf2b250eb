// The view that runs a search: its algorithm, its heuristic and its rules.

import { card, clear, div, el, fill } from "../dom.js";
import { Form, OWN_SCRIPT } from "../form.js";
import { state, update } from "../state.js";
import { createTask } from "../task.js";
import { say, words } from "../words.js";
import { watchSearch } from "./watch.js";

/** @import { RuleField } from "../../answers.js" */
/** @import { View, ViewContext } from "../view.js" */

/**
 * @param {ViewContext} context
 * @returns {View}
 */
export function createSearchView({ closed }) {
  const task = createTask(closed);
  const form = new Form(async () => {
    update({ step: "" });
    await refresh();
  });
  const algorithm = form.menu("algorithm", words.algorithms);
  const heuristic = form.menu("heuristic", words.heuristics);
  const script = form.script();
  const rules = new Map(
    words.rules.map((rule) => [rule.name, ruleControl(rule, form)]),
  );
  const result = div("stack");

  function hideUnheededControls() {
    const unheeded = unheededFields();
    for (const [name, control] of rules) {
      control.hidden = unheeded.includes(name);
    }
    heuristic.hidden = unheeded.includes("heuristic");
    script.hidden = heuristic.hidden || state.heuristic !== OWN_SCRIPT;
  }

  async function refresh() {
    hideUnheededControls();
    clear(result);
    const search = await task.run("search");
    if (search) fill(result, watchSearch(search, task, closed));
  }

  const isAnyRuleSet = words.rules.some(({ name }) => state[name]);
  const rulesPanel = el(
    "details",
    { class: "rules", open: isAnyRuleSet },
    el("summary", {}, say("rules")),
    div("row bottom", [...rules.values()]),
  );
  const settings = card(
    "stack",
    div("row bottom", algorithm, heuristic, rulesPanel),
    script,
    task.element,
  );
  return { element: div("stack", settings, result), refresh };
}

/**
 * @param {RuleField} rule
 * @param {Form} form
 * @returns {HTMLElement}
 */
function ruleControl(rule, form) {
  switch (rule.control) {
    case "switch":
      return form.switch(rule.name);
    case "menu":
      return form.menu(rule.name, rule.choices, rule.usual);
    case "text":
      return form.text(rule.name, rule.placeholder);
  }
}

/** The fields that cannot affect the chosen algorithm. */
function unheededFields() {
  const chosen = words.algorithms.find(
    ({ value }) => value === state.algorithm,
  );
  if (!chosen) return [];
  return state["keep-going"] ? chosen.unheededIfKeepingGoing : chosen.unheeded;
}
