// The view that runs a search: its algorithm, its heuristic and its rules.

import { card, div, el } from "../dom.js";
import { Form } from "../form.js";
import { PUZZLE_FIELDS, puzzleFields } from "../puzzle.js";
import { Query } from "../query.js";
import { createScriptBox, OWN_SCRIPT } from "../script.js";
import { field, follow, pick, resetWith } from "../state.js";
import { say, words } from "../words.js";
import { createPractice } from "./practice.js";
import { watchSearch } from "./watch.js";

/** @import { RuleField } from "../../answers.js" */
/** @import { Stepper } from "../stepper.js" */
/** @import { View, ViewContext } from "../view.js" */

/**
 * @param {ViewContext} context
 * @returns {View}
 */
export function createSearchView({ closed }) {
  const ruleNames = words.rules.map(({ name }) => name);
  const choices = ["algorithm", "heuristic", "script", ...ruleNames];
  resetWith("step", [...PUZZLE_FIELDS, ...choices]);
  resetWith("answers", [...PUZZLE_FIELDS, ...choices]);

  /**
   * All that the search depends on, if the view is in this mode.
   * @param {{ isPractice: boolean }} mode
   */
  function searchFields({ isPractice }) {
    const puzzle = isPractice === Boolean(field("practice")) && puzzleFields();
    return puzzle ? { ...puzzle, ...pick(choices) } : undefined;
  }

  const form = new Form(closed);
  const algorithm = form.menu("algorithm", words.algorithms);
  const heuristic = form.menu("heuristic", words.heuristics);
  const script = createScriptBox(closed);
  const rules = new Map(
    words.rules.map((rule) => [rule.name, ruleControl(rule, form)]),
  );
  follow(function hideUnheededControls() {
    const unheeded = unheededFields();
    for (const [name, control] of rules) {
      control.hidden = unheeded.includes(name);
    }
    heuristic.hidden = unheeded.includes("heuristic");
    script.hidden = heuristic.hidden || field("heuristic") !== OWN_SCRIPT;
  }, closed);

  /** @type {Stepper | undefined} */
  let stepper;
  const query = new Query({
    question: "search",
    fields: () => searchFields({ isPractice: false }),
    show(search, showing) {
      const watch = watchSearch(search, showing);
      stepper = watch.stepper;
      return watch.elements;
    },
    closed,
  });

  const practice = createPractice(
    () => searchFields({ isPractice: true }),
    closed,
  );

  const rulesPanel = el(
    "details",
    { class: "rules", open: ruleNames.some(field) },
    el("summary", {}, say("rules")),
    div("row bottom", [...rules.values()]),
  );
  const settings = card(
    "stack",
    div(
      "row bottom",
      algorithm,
      heuristic,
      form.switch("practice"),
      rulesPanel,
    ),
    script,
    query.status,
  );
  return {
    element: div("stack", settings, query.result, practice),
    onArrow: (direction) => stepper?.onArrow(direction) ?? false,
  };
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
    ({ value }) => value === field("algorithm"),
  );
  if (!chosen) return [];
  // Practice ends at the first solution.
  if (field("practice")) return [...chosen.unheeded, "keep-going"];
  return field("keep-going") ? chosen.unheededIfKeepingGoing : chosen.unheeded;
}
