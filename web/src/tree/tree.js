// A search tree on a canvas that pans and zooms. The API has laid it out.

import { button, div, el } from "../dom.js";
import { iconButton } from "../icons.js";
import { say } from "../words.js";
import { Camera } from "./camera.js";
import { distance, listenToTree } from "./gestures.js";
import { Painter } from "./painter.js";
import { createLayout } from "./scene.js";

/** @import { TreeNode } from "../../answers.js" */
/** @import { Point, Scene } from "./scene.js" */

const BUTTON_ZOOM = 1.6;
/** How near a node's centre a click must be, as a share of its longer side. */
const CLICK_REACH = 0.7;
/** The least reach in pixels, so that a dot can be hit. */
const MIN_CLICK_REACH = 12;

/**
 * @param {TreeNode[]} nodes
 * @param {number} cols
 * @param {(id: number) => void} onSelect
 */
export function createTree(nodes, cols, onSelect) {
  const canvas = el("canvas", {
    tabindex: 0,
    role: "img",
    "aria-label": say("tree"),
    title: say("tree"),
  });
  const layout = createLayout(nodes, cols);
  const camera = new Camera(layout);
  /** @type {Scene} */
  let scene = { kinds: [] };
  let isPaintRequested = false;

  /** Paints once before the next frame, however often this is called. */
  function requestPaint() {
    if (isPaintRequested) return;
    isPaintRequested = true;
    requestAnimationFrame(paint);
  }

  function paint() {
    isPaintRequested = false;
    const pen = canvas.getContext("2d");
    if (!pen) return;
    const width = canvas.clientWidth;
    const height = canvas.clientHeight;
    // Setting the size also clears the canvas and resets the pen.
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    camera.viewport = { width, height };
    camera.frame(scene);
    new Painter(pen, layout, camera, scene).paint();
  }

  /** @param {Scene} next */
  function show(next) {
    scene = next;
    requestPaint();
  }

  function fitWhole() {
    camera.mode = "whole";
    requestPaint();
  }

  /** @param {Point} shift */
  function pan(shift) {
    camera.pan(shift);
    requestPaint();
  }

  /**
   * @param {number} factor
   * @param {Point} [anchor]
   */
  function zoom(factor, anchor) {
    camera.zoom(factor, anchor);
    requestPaint();
  }

  /** @param {Point} point */
  function selectNearest(point) {
    const side = Math.max(layout.box.width, layout.box.height) * camera.scale;
    let nearestDistance = Math.max(MIN_CLICK_REACH, CLICK_REACH * side);
    /** @type {number | undefined} */
    let nearest;
    for (const [id, node] of nodes.entries()) {
      if (!scene.kinds[id]) continue;
      const nodeDistance = distance(point, camera.project(node));
      if (nodeDistance < nearestDistance) {
        nearest = id;
        nearestDistance = nodeDistance;
      }
    }
    if (nearest !== undefined) onSelect(nearest);
  }

  listenToTree(canvas, { onPan: pan, onZoom: zoom, onClick: selectNearest });
  new ResizeObserver(requestPaint).observe(canvas);

  const tools = div(
    "row tight tools",
    iconButton("zoom-in", () => zoom(BUTTON_ZOOM)),
    iconButton("zoom-out", () => zoom(1 / BUTTON_ZOOM)),
    button(say("fit"), fitWhole),
  );
  return { element: div("tree", canvas, tools), show, fitWhole };
}
