// Watch a search.

import { showBlock } from "./blocks.js";
import { picture } from "./board.js";
import { button, el, fill } from "./dom.js";
import { downloads } from "./download.js";
import { controls } from "./form.js";
import { state, update } from "./state.js";
import { createStepper } from "./stepper.js";
import { createTask } from "./task.js";
import { createTree } from "./tree.js";
import { say, words } from "./words.js";

/** @typedef {{ node: number, f: string, from: number, until: number }} Stay A node's time in a list, in steps done. */
/**
 * @typedef {object} Run
 * @property {string} title
 * @property {number} cols
 * @property {boolean} isStack
 * @property {import("./tree.js").TreeNode[]} nodes
 * @property {number[]} solution
 * @property {Stay[]} open In order.
 * @property {Stay[]} closed The oldest first.
 * @property {{ node: number, sentence: string, isNewLevel: boolean }[]} steps
 * @property {string | null} partial
 * @property {import("./blocks.js").Block[]} blocks
 */

/** The most nodes that a list shows. */
const LISTED = 60;

/** @type {import("./main.js").View} */
export function search(_editor, closed) {
  const [task, result] = [createTask(closed), el("div", { class: "stack" })];
  const form = controls(() => {
    update({ step: "" });
    refresh();
  });
  const usual = { value: "", label: say("default") };
  const script = form.script();
  const rules = [
    form.text("order", "LURD"),
    form.menu("ties", words.ties),
    form.menu("goal-test", words.goalTests),
    form.menu("duplicates", [usual, ...words.duplicates]),
    ...Object.entries({ weight: "1", "depth-limit": "", width: "100", "max-nodes": "10000", seed: "0" }).map(
      ([name, usual]) => form.text(name, usual),
    ),
    form.flag("keep-going"),
    form.text("patience", "3000"),
  ];
  const heuristic = form.menu("heuristic", [...words.heuristics, { value: "script", label: say("own") }]);

  async function refresh() {
    const heeded = [
      "order",
      "depth-limit",
      ...(words.algorithms.find(({ value }) => value === state.algorithm)?.rules ?? []),
    ];
    for (const control of [heuristic, ...rules]) {
      const name = control.dataset.field ?? "";
      control.hidden = !heeded.includes(name) || (name === "patience" && !state["keep-going"]);
    }
    script.hidden = heuristic.hidden || state.heuristic !== "script";
    fill(result);
    const run = await task.run("search");
    if (run) fill(result, watch(run, task, closed));
  }

  const more = el(
    "details",
    { class: "rules", open: rules.some(({ dataset }) => state[dataset.field ?? ""]) },
    el("summary", {}, say("rules")),
    el("div", { class: "row bottom" }, rules),
  );
  const settings = el(
    "section",
    { class: "card stack" },
    el("div", { class: "row bottom" }, form.menu("algorithm", words.algorithms), heuristic, more),
    script,
    task.element,
  );
  return { element: el("div", { class: "stack" }, settings, result), refresh };
}

/**
 * @param {Run} run
 * @param {ReturnType<typeof createTask>} task
 * @param {AbortSignal} closed
 */
function watch(run, task, closed) {
  const { nodes, steps } = run;
  const [sentence, details] = [
    el("p", { class: "sentence", role: "status" }),
    el("div", { class: "details" }, el("p", { class: "muted" }, say("node-help"))),
  ];
  const [openList, closedList] = ["open", "closed"].map((kind) => el("div", { class: `list ${kind}` }));
  const tree = createTree(nodes, run.cols, select);
  /** @type {HTMLInputElement} */
  const branch = el("input", {
    type: "checkbox",
    disabled: run.solution.length === 0,
    change: () => (tree.setMode("whole"), branch.checked ? stepper.go(steps.length) : show(stepper.step())),
  });
  /** @type {number | undefined} */
  let selected;

  /** @param {number} id */
  function select(id) {
    const { name, tiles, g, h, f } = nodes[(selected = id)];
    const letters = [];
    for (let node = nodes[id]; node.parent !== null; node = nodes[node.parent]) letters.push(node.letter);
    const path = el("p", { class: "code" }, `${say("path")}: ${letters.reverse().join("") || "–"}`);
    fill(
      details,
      picture(tiles, run.cols),
      el("div", {}, el("strong", {}, name), el("p", {}, `g = ${g}, h = ${h}, f = ${f}`), path),
    );
    show(stepper.step());
  }

  /** @type {(element: HTMLElement, title: string, stays: Stay[]) => void} */
  function list(element, title, stays) {
    const chips = stays.slice(0, LISTED).map(({ node, f }) =>
      el(
        "button",
        {
          type: "button",
          class: nodes[node].isReopened ? "reopened" : "",
          title: nodes[node].isReopened ? say("reopened") : "",
          "aria-pressed": String(node === selected),
          "data-node": node,
          click: () => select(node),
        },
        nodes[node].name,
        el("b", {}, f),
      ),
    );
    const focused = /** @type {HTMLElement | null} */ (element.querySelector(":focus"))?.dataset.node;
    const rest =
      stays.length > LISTED && el("span", { class: "muted" }, `+${(stays.length - LISTED).toLocaleString("en")}`);
    fill(
      element,
      el("h3", {}, title, el("span", { class: "muted" }, stays.length.toLocaleString("en"))),
      el("div", { class: "row tight" }, chips, rest),
    );
    chips.find((chip) => chip.dataset.node === focused)?.focus();
  }

  /** @param {number} step */
  function show(step) {
    const isPresent = (/** @type {{ from: number, until: number }} */ { from, until }) => from <= step && step < until;
    const [open, done] = [run.open.filter(isPresent), run.closed.filter(isPresent).reverse()];
    /** @type {import("./tree.js").Scene["kinds"]} */
    const kinds = nodes.map((node) => (!isPresent(node) || branch.checked ? undefined : node.unlisted));
    for (const { node } of open) kinds[node] &&= "open";
    for (const { node } of done) kinds[node] &&= "closed";
    for (const node of step === steps.length || branch.checked ? run.solution : [])
      if (isPresent(nodes[node])) kinds[node] = "solution";
    tree.show({ kinds, selected, current: step < steps.length ? steps[step - 1]?.node : undefined });
    list(openList, say(run.isStack ? "stack" : "open"), open);
    list(closedList, say("closed"), done);
    fill(sentence, steps[step - 1]?.sentence ?? say("begin"));
    update({ step: step ? String(step) : "" }, { isFrequent: true });
  }

  const nextLevel = button(say("next-f"), () => {
    const next = steps.findIndex(({ isNewLevel }, place) => isNewLevel && place >= Math.max(1, stepper.step()));
    stepper.go(next < 0 ? steps.length : next + 1);
  });
  const stepper = createStepper(steps.length, show, closed, [nextLevel]);
  stepper.go(Math.floor(Number(state.step)) || 0);

  const contents = (/** @type {string} */ format) => task.run("export", { format });
  const reopening = nodes.some((node) => node.isReopened) ? ["superseded", "reopened"] : [];
  const legend = ["open", "closed", "solution", "duplicate", "dropped", ...reopening].map((kind) =>
    el("span", { class: `key ${kind}` }, say(kind)),
  );
  return [
    el(
      "section",
      { class: "card stack" },
      run.partial !== null && el("p", { class: "note" }, run.partial),
      stepper.element,
      sentence,
      el("div", { class: "watch" }, tree.element, el("div", { class: "lists" }, openList, closedList, details)),
      el(
        "div",
        { class: "row spread" },
        el("div", { class: "row" }, legend),
        el("label", { class: "check" }, branch, say("branch")),
      ),
      el(
        "div",
        { class: "row" },
        downloads("graph", ["svg", "png"], contents, say("graph")),
        downloads("trace", ["csv", "md", "tex"], contents, say("trace")),
      ),
    ),
    el("section", { class: "card report" }, el("h3", {}, run.title), run.blocks.map(showBlock)),
  ];
}
