// The board and its goal, which all views share, and what changes them.

import { createBoard } from "../board/board.js";
import { state, update, updateOften } from "../state.js";
import { ask } from "../transport.js";
import { explain, say } from "../words.js";
import { createSettings } from "./settings.js";
import { createStage } from "./stage.js";

/** @import { Example, PuzzleView } from "../../answers.js" */
/** @import { Fields } from "../transport.js" */

/** @typedef {"swap" | "swap-goal"} Exchange In the board, or in the goal. */

/**
 * @typedef {object} Listeners
 * @property {(puzzle: PuzzleView) => void} onChange
 * @property {() => void} onExample An example has set other fields too.
 */

/** The Tab key reaches each tile of a goal with up to this many cells. */
const MAX_TABBED_CELLS = 25;

export class Editor {
  #listeners;
  /** @type {PuzzleView | undefined} */
  #puzzle;
  /**
   * The tiles that a playback shows in place of the board's own.
   * @type {ArrayLike<number> | undefined}
   */
  #playedTiles;
  #playedLetters = "";
  /**
   * The first cell of an exchange.
   * @type {{ exchange: Exchange, cell: number } | undefined}
   */
  #picked;
  #isRearranging = false;
  /** Actions wait their turn, so that quick moves are never lost. */
  #queue = Promise.resolve();

  #board = createBoard({
    onCell: (cell) => this.#clickBoard(cell),
    onPush: (direction) => this.#act({ action: "push", direction }),
  });
  #goalBoard = createBoard({
    label: say("goal"),
    onCell: (cell) => this.#pick("swap-goal", cell),
  });
  #stage = createStage(this.#board.element, (goal) => this.#act({ goal }));
  #settings = createSettings(this.#goalBoard.element, {
    act: (fields) => this.#act(fields),
    onRearrange: () => this.#toggleRearranging(),
    onExample: (example) => this.#loadExample(example),
  });

  /** The card with the board. */
  stage = this.#stage.element;
  /** The card with the goal and the controls. */
  settings = this.#settings.element;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
  }

  /** Shows the puzzle that the state holds. */
  load() {
    return this.#act({});
  }

  /**
   * Shows other tiles than the board's own, or its own again.
   * @param {ArrayLike<number> | undefined} playedTiles
   * @param {number | null} [hint] A tile to point out.
   * @param {string} [playedLetters] The moves that led to those tiles.
   */
  display(playedTiles, hint, playedLetters = "") {
    this.#playedTiles = playedTiles;
    this.#playedLetters = playedLetters;
    this.#drawBoards(hint);
  }

  /**
   * Asks for the puzzle after an action, and shows it or the refusal.
   * @param {Fields} action
   */
  #act(action) {
    this.#queue = this.#queue.then(async () => {
      try {
        const puzzle = await ask("board", {
          ...this.#shownFields(),
          // Moves toward one goal say nothing of another.
          ...("goal" in action && { played: "" }),
          ...action,
        });
        this.#accept(puzzle, action);
      } catch (error) {
        this.#settings.showError(explain(error));
      }
    });
    return this.#queue;
  }

  /** The puzzle as the user sees it, perhaps partway through a playback. */
  #shownFields() {
    const puzzle = this.#puzzle;
    const played = this.#playedTiles;
    return {
      lang: state.lang ?? "",
      board: played && puzzle ? Array.from(played).join(" ") : state.board,
      goal: state.goal,
      played: (state.played ?? "") + (played ? this.#playedLetters : ""),
      shape: puzzle ? `${puzzle.rows}x${puzzle.cols}` : "",
    };
  }

  /**
   * @param {PuzzleView} puzzle
   * @param {Fields} action The action that led to it.
   */
  #accept(puzzle, action) {
    const previous = this.#puzzle;
    const hasChanged =
      previous?.board !== puzzle.board ||
      previous.goal !== puzzle.goal ||
      this.#playedTiles !== undefined;
    this.#puzzle = puzzle;
    this.#playedTiles = undefined;
    this.#picked = undefined;

    // The step in a link belongs to the link's own puzzle, which comes first.
    if (previous && hasChanged) updateOften({ step: "" });
    const { board, goal, played } = puzzle;
    const fields = { board, goal, played };
    if (action.action === "push") {
      // A key may be held down.
      updateOften(fields);
    } else {
      update(fields);
    }

    this.#drawBoards();
    this.#stage.show(puzzle);
    this.#settings.show(puzzle);
    if (hasChanged) this.#listeners.onChange(puzzle);
  }

  /** @param {Example} example */
  async #loadExample({ board, goal, heuristic }) {
    await this.#act({ board, goal });
    update({ heuristic });
    this.#listeners.onExample();
  }

  /** @param {number} cell */
  #clickBoard(cell) {
    if (this.#isRearranging) {
      this.#pick("swap", cell);
    } else {
      void this.#act({ action: "slide", cell: String(cell) });
    }
  }

  /**
   * Marks the first cell of an exchange, or makes the exchange with the second.
   * @param {Exchange} exchange
   * @param {number} cell
   */
  #pick(exchange, cell) {
    if (this.#picked?.exchange === exchange) {
      const first = String(this.#picked.cell);
      void this.#act({ action: exchange, cell: first, other: String(cell) });
    } else {
      this.#picked = { exchange, cell };
    }
    this.#drawBoards();
  }

  #toggleRearranging() {
    this.#isRearranging = !this.#isRearranging;
    this.#picked = undefined;
    this.#stage.showRearranging(this.#isRearranging);
    this.#settings.showRearranging(this.#isRearranging);
    this.#drawBoards();
  }

  /** @param {number | null} [hint] A tile to point out. */
  #drawBoards(hint) {
    if (!this.#puzzle) return;
    const { cols, goalTiles } = this.#puzzle;
    const tiles = this.#playedTiles ?? this.#puzzle.tiles;
    const picked = this.#picked;
    this.#board.show({
      tiles,
      cols,
      goal: goalTiles,
      marked: picked?.exchange === "swap" ? tiles[picked.cell] : hint,
      isEditing: this.#isRearranging,
    });
    this.#goalBoard.show({
      tiles: goalTiles,
      cols,
      marked: picked?.exchange === "swap-goal" ? goalTiles[picked.cell] : null,
      isEditing: goalTiles.length <= MAX_TABBED_CELLS,
    });
  }
}
