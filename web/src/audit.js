// Audit a heuristic.

import { showBlock, showChart } from "./blocks.js";
import { button, el, fill } from "./dom.js";
import { controls } from "./form.js";
import { update } from "./state.js";
import { createTask } from "./task.js";
import { say, words } from "./words.js";

/**
 * @typedef {object} Audit
 * @property {import("./blocks.js").Block[]} blocks
 * @property {string} chart
 * @property {import("./transport.js").Fields | null} misled The board and the rules of a search that goes wrong.
 */

/** An example names its order, ties and duplicates. No other rule may stay set. */
const DEFAULT_RULES = Object.fromEntries(
  ["goal-test", "weight", "depth-limit", "keep-going", "step"].map((name) => [name, ""]),
);

/** @type {import("./main.js").View} */
export function audit(_editor, closed, navigate) {
  const [task, result, editor] = [createTask(closed), el("div", { class: "columns" }), el("div")];
  let audited = "";

  async function run() {
    fill(result);
    const found = /** @type {Audit | undefined} */ (await task.run("audit"));
    if (!found) return;
    const { blocks, chart, misled } = found;
    const split = blocks.findLastIndex((block) => block.kind === "heading");
    const watch =
      misled !== null &&
      button(
        say("watch-misled"),
        () => navigate({ ...DEFAULT_RULES, ...misled, view: "search", algorithm: "astar", heuristic: "script" }),
        "primary",
      );
    fill(
      result,
      el("section", { class: "card report" }, blocks.slice(0, split).map(showBlock), watch),
      el("section", { class: "card report" }, showChart("audit", chart), blocks.slice(split).map(showBlock)),
    );
  }

  const showScript = () => fill(editor, controls(() => {}).script());
  const examples = words.scripts.map(({ value, label }) =>
    button(label, () => (update({ script: value }), showScript(), run()), "chip"),
  );
  showScript();
  const settings = el(
    "section",
    { class: "card stack" },
    editor,
    el("p", { class: "muted" }, `${say("script-help")} ${say("audit-help")}`),
    el(
      "div",
      { class: "row spread" },
      button(say("run-audit"), run, "primary"),
      el("div", { class: "row tight muted" }, say("try"), examples),
    ),
    task.element,
  );
  return {
    element: el("div", { class: "stack" }, settings, result),
    // Only the goal matters here, so moving a tile changes nothing.
    refresh: ({ goalTiles, cols }) => audited !== (audited = `${cols} ${goalTiles}`) && run(),
  };
}
