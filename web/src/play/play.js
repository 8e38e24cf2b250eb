// The view that gives hints and solutions to a player.

import { showBlock } from "../blocks.js";
import { button, card, clear, div, el, fill } from "../dom.js";
import { state } from "../state.js";
import { createTask } from "../task.js";
import { ask } from "../transport.js";
import { say } from "../words.js";
import { createPlayer } from "./player.js";

/** @import { PlanFields, PuzzleView } from "../../answers.js" */
/** @import { View, ViewContext } from "../view.js" */

/**
 * @param {ViewContext} context
 * @returns {View}
 */
export function createPlayView({ editor, closed }) {
  const task = createTask(closed);
  const movesLeft = el("p", { class: "left", role: "status" });
  const result = div("stack");
  const buttons = [
    button(say("solve"), solve, "primary"),
    button(say("hint"), showHint),
  ];

  const reviewButton = button(say("review"), review);
  const reviewed = div("stack");

  /** @type {number[]} */
  let startTiles = [];
  /** @type {ReturnType<typeof createPlayer> | undefined} */
  let player;
  let distanceController = new AbortController();
  /**
   * The solution behind the last hint, which the next hint follows.
   * @type {PlanFields | undefined}
   */
  let plan;
  /**
   * The tile to move next.
   * @type {Promise<number | null>}
   */
  let hint = Promise.resolve(null);

  async function showHint() {
    if (player) {
      player.showNextMove();
    } else {
      editor.display(undefined, await hint);
    }
  }

  async function solve() {
    const playback = await task.run("solve");
    if (!playback) return;
    distanceController.abort();
    fill(movesLeft, playback.movesLeft);
    player = createPlayer(playback, { startTiles, editor, closed });
    fill(result, player.elements);
    player.start();
  }

  async function review() {
    const blocks = await task.run("review");
    if (blocks) fill(reviewed, blocks.map(showBlock));
  }

  /** Shows the moves left, and gives the tile to move next. */
  async function findDistance() {
    distanceController = new AbortController();
    const { signal } = distanceController;
    try {
      const distance = await ask("distance", { ...state, ...plan }, { signal });
      fill(movesLeft, distance.movesLeft);
      plan = distance.plan;
      return distance.hint;
    } catch {
      // The user did not ask for this, and mostly a later move has aborted it.
      return null;
    }
  }

  /** @param {PuzzleView} puzzle */
  function refresh({ tiles, played, isSolvable, isSolved }) {
    player?.pause();
    player = undefined;
    task.cancel();
    distanceController.abort();
    clear(result);
    clear(reviewed);
    reviewButton.disabled = !isSolvable || played === "";

    startTiles = tiles;
    for (const each of buttons) each.disabled = !isSolvable || isSolved;
    if (isSolvable) {
      hint = findDistance();
    } else {
      fill(movesLeft, say("unsolvable"));
    }
  }

  closed.addEventListener("abort", () => {
    distanceController.abort();
    editor.display(undefined);
  });
  const controls = div("row", buttons, reviewButton);
  const element = card("stack", movesLeft, controls, task.element, result, reviewed);
  return { element, refresh };
}
