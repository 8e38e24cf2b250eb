// Compare algorithms and heuristics.

import { showBlock, showChart } from "./blocks.js";
import { el, fill } from "./dom.js";
import { controls } from "./form.js";
import { state } from "./state.js";
import { createTask } from "./task.js";
import { say, words } from "./words.js";

/** @type {import("./main.js").View} */
export function compare(_editor, closed) {
  const [task, result, form] = [createTask(closed), el("div", { class: "stack" }), controls(refresh)];
  const [count, script] = [form.text("count", "20"), form.script()];

  async function refresh() {
    [count.hidden, script.hidden] = [state.on === "board", !state.heuristics.split(",").includes("script")];
    fill(result);
    const found = /** @type {{ blocks: import("./blocks.js").Block[], chart: string } | undefined} */ (
      await task.run("compare")
    );
    if (found)
      fill(
        result,
        el("section", { class: "card report" }, showChart("comparison", found.chart), found.blocks.map(showBlock)),
      );
  }

  const settings = el(
    "section",
    { class: "card stack" },
    form.several("algorithms", words.algorithms),
    form.several("heuristics", [...words.heuristics, { value: "script", label: say("own") }]),
    script,
    el(
      "div",
      { class: "row bottom" },
      form.menu(
        "on",
        ["depths", "board"].map((value) => ({ value, label: say(`on-${value}`) })),
      ),
      count,
    ),
    task.element,
  );
  return { element: el("div", { class: "stack" }, settings, result), refresh };
}
