// Plays a solution back on the board.

import { showBlock } from "../blocks.js";
import { BLANK, cellsByTile } from "../board/look.js";
import { captioned, div, el, fill, muted } from "../dom.js";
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
 * @param {Editor} options.editor
 * @param {AbortSignal} options.removed
 */
export function createPlayer(playback, { editor, removed }) {
  const board = new PlayedBoard(playback.start, playback.tiles);
  const letters = el("p", { class: "letters code" });
  const stepper = new Stepper({
    field: "move",
    lastStep: playback.tiles.length,
    closed: removed,
    onStep: show,
  });

  /**
   * Whoever steps by hand may be following on a real puzzle, and is shown the
   * tile to move next.
   * @param {number} step
   */
  function show(step) {
    board.goTo(step);
    editor.display({
      playing: { tiles: board.tiles, letters: playback.letters.slice(0, step) },
      hint: stepper.isPlaying ? null : playback.tiles[step],
    });
    fill(letters, lettersAround(playback.letters, step));
  }

  function playFromStart() {
    stepper.goTo(0);
    stepper.play();
    requestAnimationFrame(() => {
      stepper.element.scrollIntoView({ block: "nearest" });
    });
  }

  stepper.start();
  const elements = [
    stepper.element,
    ...playback.blocks.map(showBlock),
    captioned(say("moves"), letters),
    muted(say("letters-help")),
    solutionDownloads(playback),
  ];
  const showNextMove = () => stepper.goTo(stepper.step);
  return { elements, playFromStart, showNextMove };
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
function solutionDownloads({ file, animation }) {
  const movesFile = downloads({
    name: "solution",
    label: say("solution"),
    formats: ["txt"],
    contents: () => file,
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
