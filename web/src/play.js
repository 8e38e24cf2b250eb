// Play and solve.

import { showBlock } from "./blocks.js";
import { button, el, fill } from "./dom.js";
import { downloads } from "./download.js";
import { state } from "./state.js";
import { createStepper } from "./stepper.js";
import { createTask } from "./task.js";
import { ask } from "./transport.js";
import { say } from "./words.js";

/** @typedef {{ blocks: import("./blocks.js").Block[], left: string, letters: string, tiles: number[], animation: string | null }} Solution */

/** The letters shown on each side of the present move. */
const REACH = 120;

/** @type {import("./main.js").View} */
export function play(editor, closed) {
  const [task, left, result] = [
    createTask(closed),
    el("p", { class: "left", role: "status" }),
    el("div", { class: "stack" }),
  ];
  const buttons = [button(say("solve"), solve, "primary"), button(say("hint"), hint)];
  /** @type {import("./editor.js").Puzzle} */
  let puzzle;
  let distance = new AbortController();
  /** The fields that tell the next question of the last hint's solution. */
  let plan = {};
  /** The tile to move next. @type {Promise<number | null>} */
  let next = Promise.resolve(null);
  /** @type {ReturnType<typeof createStepper> | undefined} */
  let stepper;
  /** @type {Solution | undefined} */
  let solution;
  /** @type {Uint16Array | undefined} */
  let shown;

  async function hint() {
    stepper?.pause();
    editor.display(shown, solution && stepper ? solution.tiles[stepper.step()] : await next);
  }

  async function solve() {
    const found = /** @type {Solution | undefined} */ (await task.run("solve"));
    if (!found) return;
    distance.abort();
    fill(left, found.left);
    const [tiles, cells, letters] = [
      Uint16Array.from(puzzle.tiles),
      new Uint32Array(puzzle.tiles.length),
      el("p", { class: "letters code" }),
    ];
    tiles.forEach((tile, cell) => (cells[tile] = cell));
    let done = 0;
    /** @param {number} step */
    const show = (step) => {
      while (done !== step) {
        // Sliding the same tile again undoes a move.
        const tile = found.tiles[done < step ? done++ : --done];
        [cells[0], cells[tile]] = [cells[tile], cells[0]];
        [tiles[cells[0]], tiles[cells[tile]]] = [0, tile];
      }
      editor.display((shown = tiles));
      const [from, to] = [Math.max(0, step - REACH), step + REACH];
      fill(
        letters,
        from > 0 && "…",
        el("mark", {}, found.letters.slice(from, step)),
        found.letters.slice(step, to),
        to < found.letters.length && "…",
      );
    };
    [solution, stepper] = [found, createStepper(found.tiles.length, show, closed)];
    fill(
      result,
      found.blocks.map(showBlock),
      stepper.element,
      el("div", { class: "field" }, el("span", {}, say("moves")), letters),
      el(
        "div",
        { class: "row" },
        downloads("solution", ["txt"], () => `${found.letters}\n`, say("solution")),
        found.animation !== null && downloads("solution", ["svg"], () => found.animation ?? "", say("animation")),
      ),
    );
    stepper.go(0);
    stepper.play();
  }

  closed.addEventListener("abort", () => {
    distance.abort();
    editor.display(undefined);
  });
  return {
    element: el("section", { class: "card stack" }, left, el("div", { class: "row" }, buttons), task.element, result),
    refresh(changed) {
      stepper?.pause();
      [puzzle, solution, stepper, shown] = [changed, undefined, undefined, undefined];
      task.cancel();
      distance.abort();
      distance = new AbortController();
      fill(result);
      buttons.forEach((button) => (button.disabled = !puzzle.solvable || puzzle.solved));
      if (!puzzle.solvable) return fill(left, say("unsolvable"));
      next = ask("distance", { ...state, ...plan }, { signal: distance.signal }).then(
        (answer) => (fill(left, answer.text), (plan = answer.plan), answer.hint),
        () => null,
      );
    },
  };
}
