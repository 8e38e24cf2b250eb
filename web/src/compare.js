// The view that compares algorithms and heuristics.

import { showBlock, showChart } from "./blocks.js";
import { card, clear, div, fill } from "./dom.js";
import { chosenValues, Form, OWN_SCRIPT } from "./form.js";
import { state } from "./state.js";
import { createTask } from "./task.js";
import { words } from "./words.js";

/** @import { View, ViewContext } from "./view.js" */

/**
 * @param {ViewContext} context
 * @returns {View}
 */
export function createCompareView({ closed }) {
  const task = createTask(closed);
  const form = new Form(refresh);
  const count = form.text("count", String(words.boardsADepth));
  const script = form.script();
  const result = div("stack");

  async function refresh() {
    count.hidden = state.on === "board";
    script.hidden = !chosenValues("heuristics").includes(OWN_SCRIPT);
    clear(result);
    const comparison = await task.run("compare");
    if (!comparison) return;
    const chart = showChart("comparison", comparison.chart);
    fill(result, card("report", chart, comparison.blocks.map(showBlock)));
  }

  const settings = card(
    "stack",
    form.checkboxes("algorithms", words.algorithms),
    form.checkboxes("heuristics", words.heuristics),
    script,
    div("row bottom", form.menu("on", words.comparedBoards), count),
    task.element,
  );
  return { element: div("stack", settings, result), refresh };
}
