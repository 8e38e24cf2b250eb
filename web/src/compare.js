// The view that compares algorithms and heuristics.

import { showBlock, showChart } from "./blocks.js";
import { card, div } from "./dom.js";
import { chosenValues, Form } from "./form.js";
import { puzzleFields } from "./puzzle.js";
import { Query } from "./query.js";
import { createScriptBox, OWN_SCRIPT } from "./script.js";
import { field, follow, pick } from "./state.js";
import { words } from "./words.js";

/** @import { View, ViewContext } from "./view.js" */

const COMPARE_FIELDS = ["algorithms", "heuristics", "script", "on", "count"];

/**
 * @param {ViewContext} context
 * @returns {View}
 */
export function createCompareView({ closed }) {
  const form = new Form(closed);
  const count = form.text("count", String(words.boardsADepth));
  const script = createScriptBox(closed);
  follow(() => {
    count.hidden = field("on") === "board";
    script.hidden = !chosenValues("heuristics").includes(OWN_SCRIPT);
  }, closed);

  const query = new Query({
    question: "compare",
    fields() {
      const puzzle = puzzleFields();
      return puzzle && { ...puzzle, ...pick(COMPARE_FIELDS) };
    },
    show: ({ chart, blocks }) => [
      card("report", showChart("comparison", chart), blocks.map(showBlock)),
    ],
    closed,
  });

  const settings = card(
    "stack",
    form.checkboxes("algorithms", words.algorithms),
    form.checkboxes("heuristics", words.heuristics),
    script,
    div("row bottom", form.menu("on", words.comparedBoards, "depths"), count),
    query.status,
  );
  return { element: div("stack", settings, query.result) };
}
