// A search tree on a canvas that pans and zooms, and that follows the steps.

import { button, div, el } from "../dom.js";
import { iconButton } from "../icons.js";
import { say } from "../words.js";
import { Camera } from "./camera.js";
import { distance, listenToTree } from "./gestures.js";
import { glide, GLIDE_MS, glideStart } from "./glide.js";
import { layOut } from "./layout.js";
import { Painter } from "./painter.js";
import { measureNodes } from "./scene.js";

/** @import { Account } from "../../answers.js" */
/** @import { Places } from "./layout.js" */
/** @import { NodeSet, Point, Projection, Scene } from "./scene.js" */

const BUTTON_ZOOM = 1.6;
/** How near a node's centre a click must be, as a share of its longer side. */
const CLICK_REACH = 0.7;
/** The least reach in pixels, so that a dot can be hit. */
const MIN_CLICK_REACH = 12;

/** @param {(id: number) => void} onPress */
export function createTree(onPress) {
  const canvas = el("canvas", {
    tabindex: 0,
    role: "img",
    "aria-label": say("tree"),
  });
  const wholeButton = button(say("whole-tree"), toggleWhole);
  const camera = new Camera();
  /** @type {{ nodeSet: NodeSet, scene: Scene, places: Places } | undefined} */
  let shown;
  /** @type {{ scene: Scene, projection: Projection } | undefined} */
  let drawn;
  /** @type {{ start: Projection, since: number } | undefined} */
  let gliding;
  /** @type {number | undefined} */
  let selected;
  let showsWhole = false;
  let lastShownAt = -Infinity;
  let isPaintRequested = false;

  /**
   * Each scene is framed anew, wherever the user had moved the camera.
   * @param {Account} account
   * @param {Scene} scene
   */
  function show(account, scene) {
    const nodeSet = measureNodes(account.nodes, account.cols);
    shown = { nodeSet, scene, places: layOut(scene) };
    camera.pitch = nodeSet.pitch;
    frame();
    // Steps that come faster than a glide would never be seen in their places.
    const isHurried = performance.now() - lastShownAt < GLIDE_MS;
    lastShownAt = performance.now();
    if (!isHurried) startGlide();
  }

  function frame() {
    gliding = undefined;
    if (!shown || camera.viewport.width === 0) return;
    if (showsWhole) {
      camera.frameWhole(shown.places);
    } else {
      camera.follow(shown.scene, shown.places);
    }
    requestPaint();
  }

  function startGlide() {
    if (!shown || !drawn) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const start = glideStart(drawn, shown.scene, camera.project(shown.places));
    gliding = { start, since: performance.now() };
  }

  /** Paints once before the next frame, however often this is called. */
  function requestPaint() {
    if (isPaintRequested) return;
    isPaintRequested = true;
    requestAnimationFrame(paint);
  }

  function paint() {
    isPaintRequested = false;
    const pen = canvas.getContext("2d");
    if (!pen || !shown) return;
    const { nodeSet, scene, places } = shown;
    let projection = camera.project(places);
    const elapsed = performance.now() - (gliding?.since ?? -Infinity);
    if (gliding && elapsed < GLIDE_MS) {
      projection = glide(gliding.start, projection, elapsed);
      requestPaint();
    }
    drawn = { scene, projection };
    const { viewport } = camera;
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, viewport.width, viewport.height);
    new Painter(pen, { nodeSet, scene, projection, viewport }).paint(selected);
  }

  function resize() {
    const { clientWidth: width, clientHeight: height } = canvas;
    camera.viewport = { width, height };
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    frame();
    // Setting its size has cleared the canvas, which must not be seen.
    paint();
  }

  /** @param {number | undefined} id */
  function select(id) {
    selected = id;
    requestPaint();
  }

  /** @param {number} id */
  function reveal(id) {
    if (!shown?.scene.kinds[id]) return;
    camera.reveal(id, shown.places);
    startGlide();
    requestPaint();
  }

  function toggleWhole() {
    showsWhole = !showsWhole;
    wholeButton.ariaPressed = String(showsWhole);
    frame();
    startGlide();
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
  function pressNearest(point) {
    if (!shown || !drawn) return;
    const { xs, ys, scale } = drawn.projection;
    const { width, height } = shown.nodeSet.box;
    const reach = CLICK_REACH * Math.max(width, height) * scale;
    let nearestDistance = Math.max(MIN_CLICK_REACH, reach);
    /** @type {number | undefined} */
    let nearest;
    for (const [id, kind] of drawn.scene.kinds.entries()) {
      const nodeDistance = distance(point, { x: xs[id], y: ys[id] });
      if (kind && nodeDistance < nearestDistance) {
        nearest = id;
        nearestDistance = nodeDistance;
      }
    }
    if (nearest !== undefined) onPress(nearest);
  }

  listenToTree(canvas, { onPan: pan, onZoom: zoom, onClick: pressNearest });
  new ResizeObserver(resize).observe(canvas);
  wholeButton.ariaPressed = "false";

  const tools = div(
    "row tight tools",
    iconButton("zoom-in", () => zoom(BUTTON_ZOOM)),
    iconButton("zoom-out", () => zoom(1 / BUTTON_ZOOM)),
    wholeButton,
  );
  return { element: div("tree", canvas), tools, show, select, reveal };
}
