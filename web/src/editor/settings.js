// The card with the goal, and the controls that make another board.

import {
  button,
  captioned,
  card,
  clear,
  div,
  el,
  fill,
  labelled,
  muted,
} from "../dom.js";
import { say, words } from "../words.js";

/** @import { Example, PuzzleView } from "../../answers.js" */
/** @import { Fields } from "../transport.js" */

/** @typedef {(action: Fields) => unknown} Act */

/** What the menu of goals shows for a goal that has no name. */
const CUSTOM_GOAL = "custom";

/**
 * @param {HTMLElement} goalBoard
 * @param {object} handlers
 * @param {Act} handlers.act
 * @param {() => void} handlers.onRearrange
 * @param {(example: Example) => unknown} handlers.onExample
 */
export function createSettings(goalBoard, { act, onRearrange, onExample }) {
  const size = el("input", { name: "size" });
  function scramble() {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    act({ action: "scramble", size: size.value, seed: String(seed) });
  }
  size.addEventListener("change", scramble);

  const rearrange = button(say("rearrange"), onRearrange);
  rearrange.ariaPressed = "false";

  goalBoard.classList.add("small");
  const goalMenu = createGoalMenu(act);

  const boardText = createBoardText(load);
  function load() {
    act({ action: "paste", board: boardText.value });
  }

  const error = el("p", { class: "error", role: "alert" });
  const examples = words.examples.map((example) =>
    button(example.label, () => onExample(example), "chip"),
  );

  const element = card(
    "settings",
    div(
      "row bottom",
      labelled(say("size"), size, "short"),
      button(say("scramble"), scramble),
      rearrange,
    ),
    div(
      "goal",
      goalBoard,
      el("div", {}, labelled(say("goal"), goalMenu), muted(say("goal-help"))),
    ),
    div(
      "row bottom",
      labelled(say("paste"), boardText, "wide"),
      button(say("load"), load),
    ),
    error,
    captioned(say("examples"), div("row tight", examples)),
  );

  /** @param {PuzzleView} puzzle */
  function show({ rows, cols, board, goal }) {
    const isNamed = words.goals.some(({ value }) => value === goal);
    size.value = `${rows}x${cols}`;
    goalMenu.value = isNamed ? goal : CUSTOM_GOAL;
    boardText.value = board;
    clear(error);
  }

  /** @param {string} message */
  function showError(message) {
    fill(error, message);
  }

  /** @param {boolean} isRearranging */
  function showRearranging(isRearranging) {
    rearrange.ariaPressed = String(isRearranging);
  }

  return { element, show, showError, showRearranging };
}

/** @param {Act} act */
function createGoalMenu(act) {
  const menu = el(
    "select",
    { name: "goal" },
    words.goals.map(({ value, label }) => el("option", { value }, label)),
    el("option", { value: CUSTOM_GOAL, disabled: true }, say("goal-custom")),
  );
  menu.addEventListener("change", () => act({ goal: menu.value }));
  return menu;
}

/** @param {() => void} load Follows a paste. */
function createBoardText(load) {
  const box = el("textarea", {
    name: "board",
    class: "code",
    rows: 2,
    spellcheck: "false",
  });
  box.addEventListener("focus", () => box.select());
  // The pasted text is in the box only after this event.
  box.addEventListener("paste", () => setTimeout(load));
  return box;
}
