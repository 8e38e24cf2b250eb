// Plays a solution back on the board.

import { showBlock } from "../blocks.js";
import { BLANK, cellsByTile } from "../board/look.js";
import { captioned, div, el, fill } from "../dom.js";
import { downloads } from "../download.js";
import { Stepper } from "../stepper.js";
import { say } from "../words.js";

/** @import { Playback } from "../../answers.js" */
/** @import { Editor } from "../editor/editor.js" */

/** The letters that are shown on each side of the present move. */
const LETTERS_A_SIDE = 120;

/**
 * @param {Playback} playback
 * @param {object} options
 * @param {number[]} options.startTiles
 * @param {Editor} options.editor
 * @param {AbortSignal} options.closed
 */
export function createPlayer(playback, { startTiles, editor, closed }) {
  const board = new PlayedBoard(startTiles, playback.tiles);
  const letters = el("p", { class: "letters code" });
  const stepper = new Stepper({
    lastStep: playback.tiles.length,
    closed,
    onStep(step) {
      board.goTo(step);
      editor.display(board.tiles, null, playback.letters.slice(0, step));
      fill(letters, lettersAround(playback.letters, step));
    },
  });

  function start() {
    stepper.goTo(0);
    stepper.play();
  }

  function showNextMove() {
    stepper.pause();
    const done = playback.letters.slice(0, stepper.step);
    editor.display(board.tiles, playback.tiles[stepper.step], done);
  }

  const elements = [
    ...playback.blocks.map(showBlock),
    stepper.element,
    captioned(say("moves"), letters),
    solutionDownloads(playback),
  ];
  return { elements, start, pause: () => stepper.pause(), showNextMove };
}

/** A board that goes back and forth along a solution. */
class PlayedBoard {
  #cells;
  #movedTiles;
  #movesDone = 0;

  /**
   * @param {number[]} startTiles
   * @param {number[]} movedTiles The tile that slides at each move.
   */
  constructor(startTiles, movedTiles) {
    this.tiles = Uint16Array.from(startTiles);
    this.#cells = cellsByTile(startTiles);
    this.#movedTiles = movedTiles;
  }

  /** @param {number} step */
  goTo(step) {
    while (this.#movesDone < step) {
      this.#slide(this.#movedTiles[this.#movesDone]);
      this.#movesDone++;
    }
    while (this.#movesDone > step) {
      // Sliding the same tile again undoes a move.
      this.#movesDone--;
      this.#slide(this.#movedTiles[this.#movesDone]);
    }
  }

  /** @param {number} tile */
  #slide(tile) {
    const from = this.#cells[tile];
    const to = this.#cells[BLANK];
    this.tiles[to] = tile;
    this.tiles[from] = BLANK;
    this.#cells[tile] = to;
    this.#cells[BLANK] = from;
  }
}

/**
 * The letters near a step, with those that are done marked.
 * @param {string} letters
 * @param {number} step
 */
function lettersAround(letters, step) {
  const from = Math.max(0, step - LETTERS_A_SIDE);
  const to = step + LETTERS_A_SIDE;
  return [
    from > 0 && "…",
    el("mark", {}, letters.slice(from, step)),
    letters.slice(step, to),
    to < letters.length && "…",
  ];
}

/** @param {Playback} playback */
function solutionDownloads({ letters, animation }) {
  const movesFile = downloads({
    name: "solution",
    label: say("solution"),
    formats: ["txt"],
    contents: () => `${letters}\n`,
  });
  if (animation === null) return div("row", movesFile);
  const animationFile = downloads({
    name: "solution",
    label: say("animation"),
    formats: ["svg"],
    contents: () => animation,
  });
  return div("row", movesFile, animationFile);
}
