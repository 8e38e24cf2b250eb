// The view that audits a heuristic.

import { showBlock, showChart } from "./blocks.js";
import { button, card, clear, div, el, fill, muted } from "./dom.js";
import { Form } from "./form.js";
import { update } from "./state.js";
import { createTask } from "./task.js";
import { say, words } from "./words.js";

/** @import { AuditView, PuzzleView } from "../answers.js" */
/** @import { View, ViewContext } from "./view.js" */

/**
 * @param {ViewContext} context
 * @returns {View}
 */
export function createAuditView({ closed, navigate }) {
  const task = createTask(closed);
  const form = new Form();
  const scriptBox = el("div", {}, form.script());
  const result = div("columns");
  let auditedGoal = "";

  async function run() {
    clear(result);
    const audit = await task.run("audit");
    if (audit) fill(result, showAudit(audit, navigate));
  }

  /** @param {string} script */
  async function runExample(script) {
    update({ script });
    fill(scriptBox, form.script());
    await run();
  }

  /**
   * Only the goal matters to an audit, so moving a tile changes nothing.
   * @param {PuzzleView} puzzle
   */
  async function refresh({ cols, goalTiles }) {
    const goal = JSON.stringify({ cols, goalTiles });
    if (goal === auditedGoal) return;
    auditedGoal = goal;
    await run();
  }

  const examples = words.scripts.map(({ value, label }) =>
    button(label, () => runExample(value), "chip"),
  );
  const settings = card(
    "stack",
    scriptBox,
    muted(`${say("script-help")} ${say("audit-help")}`),
    div(
      "row spread",
      button(say("run-audit"), run, "primary"),
      div("row tight muted", say("try"), examples),
    ),
    task.element,
  );
  return { element: div("stack", settings, result), refresh };
}

/**
 * The verdicts, beside the chart and the section that it illustrates.
 * @param {AuditView} audit
 * @param {ViewContext["navigate"]} navigate
 */
function showAudit({ blocks, chart, misled }, navigate) {
  const lastSection = blocks.findLastIndex((block) => block.kind === "heading");
  const verdicts = card("report", blocks.slice(0, lastSection).map(showBlock));
  if (misled) {
    const watch = () => navigate({ ...misled, view: "search", step: "" });
    verdicts.append(button(say("watch-misled"), watch, "primary"));
  }
  const informedness = card(
    "report",
    showChart("audit", chart),
    blocks.slice(lastSection).map(showBlock),
  );
  return [verdicts, informedness];
}
