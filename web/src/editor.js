// The board and its goal, which all views share, and the controls that change them.

import { showBlock } from "./blocks.js";
import { createBoard } from "./board.js";
import { button, el, fill } from "./dom.js";
import { state, update } from "./state.js";
import { ask } from "./transport.js";
import { explain, say, words } from "./words.js";

/**
 * @typedef {object} Puzzle
 * @property {string} board
 * @property {string} goal A name, or a board.
 * @property {number} rows
 * @property {number} cols
 * @property {number[]} tiles
 * @property {number[]} goalTiles
 * @property {boolean} solvable
 * @property {boolean} solved
 * @property {import("./blocks.js").Block[]} parity
 * @property {string[]} reachable The usual goals that an unsolvable board can reach.
 */
/** @typedef {ReturnType<typeof createEditor>} Editor */

const GOALS = ["last", "first", "spiral"];

/**
 * @param {(puzzle: Puzzle) => void} changed
 * @param {() => void} exampleChosen Other fields have changed too.
 */
export function createEditor(changed, exampleChosen) {
  /** @type {Puzzle | undefined} */
  let puzzle;
  /** Tiles to show in place of the board's own, during a playback. @type {ArrayLike<number> | undefined} */
  let shown;
  /** The first cell of an exchange. @type {{ action: string, cell: number } | undefined} */
  let picked;
  let isRearranging = false;
  let queue = Promise.resolve();

  /**
   * Asks for the puzzle after an action. Actions wait their turn, so quick moves are never lost.
   * @param {import("./transport.js").Fields} fields
   */
  function act(fields) {
    queue = queue.then(async () => {
      try {
        const board = shown && puzzle ? Array.from(shown).join(" ") : state.board;
        const shape = puzzle ? `${puzzle.rows}x${puzzle.cols}` : "";
        const next = /** @type {Puzzle} */ (
          await ask("board", { lang: state.lang ?? "", board, goal: state.goal, shape, ...fields })
        );
        const isSame = puzzle?.board === next.board && puzzle.goal === next.goal && !shown;
        if (puzzle && !isSame) update({ step: "" }, { isFrequent: true });
        [puzzle, shown, picked] = [next, undefined, undefined];
        update({ board: next.board, goal: next.goal }, { isFrequent: fields.action === "push" });
        fill(error);
        draw(next);
        if (!isSame) changed(next);
      } catch (failure) {
        fill(error, explain(/** @type {Error} */ (failure)));
      }
    });
    return queue;
  }

  /** @type {(action: string, cell: number) => void} */
  function pick(action, cell) {
    if (picked?.action === action) act({ action, cell: String(picked.cell), other: String(cell) });
    else picked = { action, cell };
    drawBoards();
  }

  const board = createBoard({
    onCell: (cell) => (isRearranging ? pick("swap", cell) : act({ action: "slide", cell: String(cell) })),
    onPush: (direction) => act({ action: "push", direction }),
  });
  const goalBoard = createBoard({ label: say("goal"), onCell: (cell) => pick("swap-goal", cell) });
  board.element.id = "board";
  goalBoard.element.classList.add("small");

  /** @param {number | null} [marked] A tile to point out. */
  function drawBoards(marked) {
    if (!puzzle) return;
    const { cols, goalTiles } = puzzle;
    const tiles = shown ?? puzzle.tiles;
    board.show({
      tiles,
      cols,
      goal: goalTiles,
      marked: picked?.action === "swap" ? tiles[picked.cell] : marked,
      isEditing: isRearranging,
    });
    goalBoard.show({
      tiles: goalTiles,
      cols,
      marked: picked?.action === "swap-goal" ? goalTiles[picked.cell] : null,
      isEditing: goalTiles.length <= 25,
    });
  }

  /** @param {Puzzle} puzzle */
  function draw({ rows, cols, goal, solvable, parity, reachable, board: text }) {
    drawBoards();
    [size.value, goalMenu.value, pasted.value] = [`${rows}x${cols}`, GOALS.includes(goal) ? goal : "custom", text];
    verdict.className = `pill ${solvable ? "good" : "bad"}`;
    fill(verdict, say(solvable ? "solvable" : "unsolvable"));
    fill(reasons, parity.slice(1).map(showBlock));
    fill(
      offers,
      reachable.length > 0 && say("use-goal"),
      reachable.map((goal) => button(say(`goal-${goal}`), () => act({ goal }), "chip")),
    );
  }

  const scramble = () =>
    act({ action: "scramble", size: size.value, random: String(crypto.getRandomValues(new Uint32Array(1))[0]) });
  const load = () => act({ action: "paste", board: pasted.value });
  const rearrange = button(say("rearrange"), () => {
    [isRearranging, picked] = [!isRearranging, undefined];
    rearrange.ariaPressed = String(isRearranging);
    fill(help, say(isRearranging ? "rearrange-help" : "board-help"));
    drawBoards();
  });
  /** @param {(typeof words.examples)[number]} example */
  const exampleButton = ({ label, board, goal, heuristic }) =>
    button(label, () => act({ board, goal }).then(() => (update({ heuristic }), exampleChosen())), "chip");

  const [verdict, reasons, offers] = [el("span"), el("div"), el("div", { class: "row tight muted" })];
  const [error, help] = [
    el("p", { class: "error", role: "alert" }),
    el("p", { class: "muted help" }, say("board-help")),
  ];
  /** @type {HTMLInputElement} */
  const size = el("input", { name: "size", change: scramble });
  /** @type {HTMLSelectElement} */
  const goalMenu = el(
    "select",
    { name: "goal", change: () => act({ goal: goalMenu.value }) },
    [...GOALS, "custom"].map((value) => el("option", { value, disabled: value === "custom" }, say(`goal-${value}`))),
  );
  const pasted = el("textarea", {
    name: "board",
    class: "code",
    rows: 2,
    spellcheck: "false",
    paste: () => setTimeout(load),
  });
  pasted.addEventListener("focus", () => pasted.select());
  rearrange.ariaPressed = "false";

  const stage = el(
    "section",
    { class: "card stage" },
    board.element,
    help,
    el("details", { class: "why" }, el("summary", {}, verdict, say("why")), reasons),
    offers,
  );
  const settings = el(
    "section",
    { class: "card settings" },
    el(
      "div",
      { class: "row bottom" },
      el("label", { class: "field short" }, el("span", {}, say("size")), size),
      button(say("scramble"), scramble),
      rearrange,
    ),
    el(
      "div",
      { class: "goal" },
      goalBoard.element,
      el(
        "div",
        {},
        el("label", { class: "field" }, el("span", {}, say("goal")), goalMenu),
        el("p", { class: "muted" }, say("goal-help")),
      ),
    ),
    el(
      "div",
      { class: "row bottom" },
      el("label", { class: "field wide" }, el("span", {}, say("paste")), pasted),
      button(say("load"), load),
    ),
    error,
    el(
      "div",
      { class: "field" },
      el("span", {}, say("examples")),
      el("div", { class: "row tight" }, words.examples.map(exampleButton)),
    ),
  );

  return {
    stage,
    settings,
    act,
    /** @type {(tiles: ArrayLike<number> | undefined, marked?: number | null) => void} */
    display(tiles, marked) {
      shown = tiles;
      drawBoards(marked);
    },
  };
}
