// The card around the board, which tells whether it is solvable and why.

import { showBlock } from "../blocks.js";
import { button, card, div, el, fill } from "../dom.js";
import { say } from "../words.js";

/** @import { PuzzleView } from "../../answers.js" */

/**
 * @param {HTMLElement} board
 * @param {(goal: string) => unknown} onGoal The user took an offered goal.
 */
export function createStage(board, onGoal) {
  board.id = "board";
  const help = el("p", { class: "muted help" }, say("board-help"));
  const verdict = el("span");
  const reasons = el("div");
  const summary = el("summary", {}, verdict, say("why"));
  const why = el("details", { class: "why" }, summary, reasons);
  const offers = div("row tight muted");

  /** @param {PuzzleView} puzzle */
  function show({ isSolvable, parity, reachableGoals }) {
    verdict.className = isSolvable ? "pill good" : "pill bad";
    fill(verdict, say(isSolvable ? "solvable" : "unsolvable"));
    fill(reasons, parity.map(showBlock));
    const buttons = reachableGoals.map((goal) =>
      button(say(`goal-${goal}`), () => onGoal(goal), "chip"),
    );
    fill(offers, buttons.length > 0 && say("use-goal"), buttons);
  }

  /** @param {boolean} isRearranging */
  function showRearranging(isRearranging) {
    fill(help, say(isRearranging ? "rearrange-help" : "board-help"));
  }

  const element = card("stage", board, help, why, offers);
  return { element, show, showRearranging };
}
