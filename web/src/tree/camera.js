// Which part of the tree is in view, and how large.

import { extentOf } from "./layout.js";
import { DETAIL_SCALE } from "./scene.js";

/** @import { Extent, Places } from "./layout.js" */
/** @import { Point, Projection, Scene, Size } from "./scene.js" */

const MIN_SCALE = 1e-4;
const MAX_SCALE = 4;
/** A small tree is enlarged no further than this to fill the canvas. */
const MAX_FITTED_SCALE = 1.3;
/** A tree that fits only below this scale cannot be read. */
const MIN_READABLE_SCALE = 0.75;
/** The scale at which the current node of such a tree is followed. */
const FOLLOWING_SCALE = 0.9;
/** The room around the outermost nodes' centres, in columns or levels. */
const MARGIN = 0.52;

export class Camera {
  /** The pixels for a unit of the tree, across. */
  scale = 1;
  /**
   * The canvas, in pixels.
   * @type {Size}
   */
  viewport = { width: 0, height: 0 };
  /**
   * From a node to its neighbour, and to its child.
   * @type {Point}
   */
  pitch = { x: 1, y: 1 };
  /** The column and the level that are in the middle of the canvas. */
  #centre = { x: 0, y: 0 };
  /** The levels of the tree that was last framed, with the margins. */
  #levels = 1;

  /**
   * The pixels for a column and for a level. A tree is far wider than deep, so
   * as it shrinks to dots, its levels stop shrinking once they fill the canvas.
   */
  get #spacing() {
    const filling = this.viewport.height / (this.#levels * this.pitch.y);
    const down = Math.max(this.scale, Math.min(DETAIL_SCALE, filling));
    return { x: this.pitch.x * this.scale, y: this.pitch.y * down };
  }

  /**
   * Where each node's centre is on the canvas.
   * @param {Places} places
   * @returns {Projection}
   */
  project({ columns, levels }) {
    const spacing = this.#spacing;
    const left = this.viewport.width / 2 - this.#centre.x * spacing.x;
    const top = this.viewport.height / 2 - this.#centre.y * spacing.y;
    const xs = new Float64Array(columns.length);
    const ys = new Float64Array(columns.length);
    for (let id = 0; id < columns.length; id++) {
      xs[id] = left + columns[id] * spacing.x;
      ys[id] = top + levels[id] * spacing.y;
    }
    return { xs, ys, scale: this.scale };
  }

  /**
   * Shows the whole tree, however small.
   * @param {Places} places
   */
  frameWhole({ extent }) {
    const scale = Math.min(MAX_FITTED_SCALE, this.#fittingScale(extent));
    this.#frame(extent, extent, scale);
  }

  /**
   * Shows the whole tree if that can be read, and otherwise the node of the
   * step with its successors.
   * @param {Scene} scene
   * @param {Places} places
   */
  follow({ current, successors }, places) {
    const isReadable = this.#fittingScale(places.extent) >= MIN_READABLE_SCALE;
    if (isReadable || current === undefined) {
      this.frameWhole(places);
      return;
    }
    const family = extentOf([current, ...successors], places);
    const scale = Math.min(FOLLOWING_SCALE, this.#fittingScale(family));
    this.#frame(family, places.extent, scale);
  }

  /**
   * Puts a node in the middle, unless it is in view.
   * @param {number} id
   * @param {Places} places
   */
  reveal(id, places) {
    const node = extentOf([id], places);
    const reach = this.#reach();
    const isAcross = Math.abs(node.left - this.#centre.x) <= reach.x + MARGIN;
    const isDown = Math.abs(node.top - this.#centre.y) <= reach.y + MARGIN;
    if (!isAcross || !isDown) this.#frame(node, places.extent, this.scale);
  }

  /**
   * Moves the tree across the canvas by some pixels.
   * @param {Point} shift
   */
  pan(shift) {
    const spacing = this.#spacing;
    this.#centre.x -= shift.x / spacing.x;
    this.#centre.y -= shift.y / spacing.y;
  }

  /**
   * @param {number} factor
   * @param {Point} [anchor] The point that stays in place, in pixels from the
   *   middle of the canvas.
   */
  zoom(factor, anchor = { x: 0, y: 0 }) {
    // The anchor goes to the middle, which zooming keeps, and then back.
    this.pan({ x: -anchor.x, y: -anchor.y });
    this.scale = clamp(this.scale * factor, MIN_SCALE, MAX_SCALE);
    this.pan(anchor);
  }

  /** @param {Extent} extent */
  #fittingScale({ left, right, top, bottom }) {
    return Math.min(
      this.viewport.width / ((right - left + 2 * MARGIN) * this.pitch.x),
      this.viewport.height / ((bottom - top + 2 * MARGIN) * this.pitch.y),
    );
  }

  /** How far from the middle a node is still whole, in columns and levels. */
  #reach() {
    const spacing = this.#spacing;
    return {
      x: this.viewport.width / 2 / spacing.x - MARGIN,
      y: this.viewport.height / 2 / spacing.y - MARGIN,
    };
  }

  /**
   * Centres a part of the tree, as far as that shows nothing beyond the whole.
   * A tree that does not fill the canvas stands in the middle of its top.
   * @param {Extent} part
   * @param {Extent} whole
   * @param {number} scale
   */
  #frame(part, whole, scale) {
    this.scale = scale;
    this.#levels = whole.bottom + 2 * MARGIN;
    const reach = this.#reach();
    const across = Math.min(reach.x, whole.right / 2);
    this.#centre = {
      x: clamp((part.left + part.right) / 2, across, whole.right - across),
      y: clamp((part.top + part.bottom) / 2, reach.y, whole.bottom - reach.y),
    };
  }
}

/**
 * The least wins if it is above the most.
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
