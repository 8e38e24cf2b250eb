// Moves the nodes smoothly from where they were drawn to where they now stand.

import { NO_PARENT } from "./scene.js";

/** @import { Projection, Scene } from "./scene.js" */

export const GLIDE_MS = 220;

/**
 * Where each node of a scene starts. A new one grows out of its parent.
 * @param {{ scene: Scene, projection: Projection }} drawn
 * @param {Scene} scene
 * @param {Projection} end
 * @returns {Projection}
 */
export function glideStart(drawn, { parents }, end) {
  const xs = end.xs.slice();
  const ys = end.ys.slice();
  for (let id = 0; id < xs.length; id++) {
    const origin = drawn.scene.kinds[id] ? id : parents[id];
    if (origin === NO_PARENT || !drawn.scene.kinds[origin]) continue;
    xs[id] = drawn.projection.xs[origin];
    ys[id] = drawn.projection.ys[origin];
  }
  return { xs, ys, scale: drawn.projection.scale };
}

/**
 * @param {Projection} start
 * @param {Projection} end
 * @param {number} elapsed In milliseconds.
 * @returns {Projection}
 */
export function glide(start, end, elapsed) {
  const left = (1 - elapsed / GLIDE_MS) ** 3;
  /**
   * @param {number} from
   * @param {number} to
   */
  const between = (from, to) => to + (from - to) * left;
  return {
    xs: end.xs.map((x, id) => between(start.xs[id], x)),
    ys: end.ys.map((y, id) => between(start.ys[id], y)),
    scale: between(start.scale, end.scale),
  };
}
