// Turns dragging, pinching, the wheel and keys on the tree into pans and zooms.

/** @import { Point } from "./scene.js" */

/**
 * @typedef {object} Handlers
 * @property {(shift: Point) => void} onPan In pixels.
 * @property {(factor: number, anchor?: Point) => void} onZoom The anchor is in
 *   pixels from the middle of the canvas.
 * @property {(point: Point) => void} onClick From the canvas's top left corner.
 */

/** A pointer that travels more pixels than this drags, and does not click. */
const DRAG_DISTANCE = 4;

/** The pixels or lines that the wheel scrolls to zoom by a factor of e. */
const WHEEL_PIXELS = 400;
const WHEEL_LINES = 20;

const KEY_PAN = 60;
const KEY_ZOOM = 1.4;

/**
 * An arrow key moves the view, so the tree goes the other way.
 * @type {Partial<Record<string, Point>>}
 */
const PAN_KEYS = {
  ArrowLeft: { x: KEY_PAN, y: 0 },
  ArrowRight: { x: -KEY_PAN, y: 0 },
  ArrowUp: { x: 0, y: KEY_PAN },
  ArrowDown: { x: 0, y: -KEY_PAN },
};
/** @type {Partial<Record<string, number>>} */
const ZOOM_KEYS = { "+": KEY_ZOOM, "=": KEY_ZOOM, "-": 1 / KEY_ZOOM };

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Handlers} handlers
 */
export function listenToTree(canvas, handlers) {
  listenToPointers(canvas, handlers);

  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const unit = isInPixels ? WHEEL_PIXELS : WHEEL_LINES;
    handlers.onZoom(Math.exp(-event.deltaY / unit), {
      x: event.offsetX - canvas.clientWidth / 2,
      y: event.offsetY - canvas.clientHeight / 2,
    });
  });

  canvas.addEventListener("keydown", (event) => {
    const shift = PAN_KEYS[event.key];
    const factor = ZOOM_KEYS[event.key];
    if (shift) handlers.onPan(shift);
    if (factor) handlers.onZoom(factor);
    if (shift || factor) event.preventDefault();
  });
}

/**
 * One pointer drags or clicks, and several pinch.
 * @param {HTMLCanvasElement} canvas
 * @param {Handlers} handlers
 */
function listenToPointers(canvas, { onPan, onZoom, onClick }) {
  /**
   * Where each pointer that is down was last seen.
   * @type {Map<number, Point>}
   */
  const pointers = new Map();
  let travelled = 0;

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    travelled = 0;
  });

  canvas.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = { x: event.clientX, y: event.clientY };
    const spreadBefore = spread(pointers);
    pointers.set(event.pointerId, to);
    travelled += distance(from, to);
    if (spreadBefore > 0) {
      onZoom(spread(pointers) / spreadBefore);
    } else if (travelled > DRAG_DISTANCE) {
      onPan({ x: to.x - from.x, y: to.y - from.y });
    }
  });

  canvas.addEventListener("lostpointercapture", (event) => {
    pointers.delete(event.pointerId);
  });

  canvas.addEventListener("click", (event) => {
    if (travelled > DRAG_DISTANCE) return;
    onClick({ x: event.offsetX, y: event.offsetY });
  });
}

/**
 * How far the other pointers are from the first, in all.
 * @param {Map<number, Point>} pointers
 */
function spread(pointers) {
  const [first, ...others] = pointers.values();
  return others.reduce((sum, other) => sum + distance(first, other), 0);
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function distance(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}
