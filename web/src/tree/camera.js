// Which part of the tree is in view, and how large.

import { DETAIL_SCALE } from "./scene.js";

/** @import { TreeNode } from "../../answers.js" */
/** @import { Layout, Point, Scene, Size } from "./scene.js" */

const MIN_SCALE = 1e-4;
const MAX_SCALE = 4;
/** A small tree is enlarged no further than this to fill the canvas. */
const MAX_FITTED_SCALE = 1.5;
/** A tree that fits only below this scale cannot be read. */
const MIN_READABLE_SCALE = 0.5;
/** The scale at which the current node of such a tree is followed. */
const FOLLOWING_SCALE = 0.7;
/** The room beside the outermost nodes' centres, in widths of a node. */
const SIDE_MARGIN = 0.7;
/** The room above the root's centre and below the last level's, in levels. */
const END_MARGIN = 0.6;

export class Camera {
  /**
   * Until the user moves it, the camera frames each scene by itself: `whole`
   * always shows all of it, and `follow` only while that can be read.
   * @type {"follow" | "whole" | "manual"}
   */
  mode = "follow";
  /** The pixels for a unit of the tree, across. */
  scale = 1;
  /**
   * The canvas, in pixels.
   * @type {Size}
   */
  viewport = { width: 0, height: 0 };
  /** The point of the tree that is in the middle of the canvas. */
  #centre = { x: 0, y: 0 };
  #layout;
  #treeHeight;

  /** @param {Layout} layout */
  constructor(layout) {
    this.#layout = layout;
    const { bottom } = extent(layout.nodes);
    this.#treeHeight = (bottom + 2 * END_MARGIN) * layout.pitch.y;
  }

  /**
   * A tree is far wider than deep, so as it shrinks to dots, its levels stop
   * shrinking once they just fill the canvas.
   */
  get #verticalScale() {
    const filling = this.viewport.height / this.#treeHeight;
    return Math.max(this.scale, Math.min(DETAIL_SCALE, filling));
  }

  /**
   * Where a node's centre is on the canvas.
   * @param {TreeNode} node
   * @returns {Point}
   */
  project(node) {
    const { pitch } = this.#layout;
    const { width, height } = this.viewport;
    return {
      x: (node.x * pitch.x - this.#centre.x) * this.scale + width / 2,
      y: (node.y * pitch.y - this.#centre.y) * this.#verticalScale + height / 2,
    };
  }

  /**
   * Frames a scene, unless the user has moved the camera.
   * @param {Scene} scene
   */
  frame(scene) {
    if (this.mode === "manual") return;
    const { nodes, pitch } = this.#layout;
    const shown = nodes.filter((_, id) => scene.kinds[id]);
    if (shown.length === 0) return;
    const { left, right, bottom } = extent(shown);
    const fittingScale = Math.min(
      MAX_FITTED_SCALE,
      this.viewport.width / ((right - left + 2 * SIDE_MARGIN) * pitch.x),
      this.viewport.height / ((bottom + 2 * END_MARGIN) * pitch.y),
    );

    // While steps are taken, a readable part beats an unreadable whole.
    const follows = this.mode === "follow" && fittingScale < MIN_READABLE_SCALE;
    if (follows && scene.current !== undefined) {
      const current = nodes[scene.current];
      this.scale = FOLLOWING_SCALE;
      this.#centre = { x: current.x * pitch.x, y: current.y * pitch.y };
      return;
    }
    this.scale = fittingScale;
    this.#centre = {
      x: ((left + right) / 2) * pitch.x,
      y: this.viewport.height / 2 / this.#verticalScale - END_MARGIN * pitch.y,
    };
  }

  /**
   * Moves the tree across the canvas by some pixels.
   * @param {Point} shift
   */
  pan(shift) {
    this.mode = "manual";
    this.#centre.x -= shift.x / this.scale;
    this.#centre.y -= shift.y / this.#verticalScale;
  }

  /**
   * @param {number} factor
   * @param {Point} [anchor] The point that stays in place, in pixels from the
   *   middle of the canvas.
   */
  zoom(factor, anchor = { x: 0, y: 0 }) {
    // The anchor goes to the middle, which zooming keeps, and then back.
    this.pan({ x: -anchor.x, y: -anchor.y });
    this.scale = Math.max(MIN_SCALE, Math.min(MAX_SCALE, this.scale * factor));
    this.pan(anchor);
  }
}

/**
 * The outermost positions of some nodes.
 * @param {TreeNode[]} nodes
 */
function extent(nodes) {
  let left = Infinity;
  let right = -Infinity;
  let bottom = 0;
  for (const { x, y } of nodes) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left, right, bottom };
}
