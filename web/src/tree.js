// Draws a search tree on a canvas that pans and zooms. The API has laid it out.

import { button, el, iconButton } from "./dom.js";
import { say } from "./words.js";

/**
 * @typedef {object} TreeNode
 * @property {string} name
 * @property {number[]} tiles
 * @property {number | null} parent
 * @property {string | null} letter
 * @property {string} sum
 * @property {number} g
 * @property {string} h
 * @property {string} f
 * @property {boolean} isReopened Whether it brought its board from CLOSED back to OPEN.
 * @property {Kind} unlisted How it is drawn while it is in neither list.
 * @property {number} x In widths of a node.
 * @property {number} y In levels.
 * @property {number} from The steps done when it appears.
 * @property {number} until
 */
/** @typedef {"open" | "closed" | "duplicate" | "dropped" | "superseded" | "solution"} Kind */
/** @typedef {{ kinds: (Kind | undefined)[], current?: number, selected?: number }} Scene Nodes without a kind are hidden. */

/** @type {Record<Kind, number[]>} */
const DASHES = { dropped: [1.5, 3], duplicate: [], superseded: [8, 2, 1.5, 2], closed: [], open: [5, 3], solution: [] };
const CELL = 18;
/** How far outside its border a reopened node has a second one. */
const RING_GAP = 4;
/** Below this scale, or above this many nodes in view, a node is only a dot. */
const [DETAIL_SCALE, DETAIL_NODES] = [0.42, 700];

/**
 * @param {TreeNode[]} nodes
 * @param {number} cols
 * @param {(node: number) => void} onPick
 */
export function createTree(nodes, cols, onPick) {
  const canvas = el("canvas", { tabindex: 0, role: "img", "aria-label": say("tree"), title: say("tree") });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const isDrawn = nodes[0].tiles.length <= 100;
  const [width, height] = isDrawn ? [cols * CELL + 6, (nodes[0].tiles.length / cols) * CELL + 6] : [60, 30];
  const pitch = { x: Math.max(width, 72) + 18, y: height + 60 };
  /** The point of the tree that is in the middle, and the pixels for one of its units. */
  const view = { x: 0, y: 0, scale: 1 };
  /** @type {Scene} */
  let scene = { kinds: [] };
  /** Whether the view fits itself to the tree, as it does until the user moves it. @type {"follow" | "whole" | undefined} */
  let mode = "follow";
  let [frame, across, down] = [0, 0, 0];

  const redraw = () => (frame ||= requestAnimationFrame(draw));
  const levels = nodes.reduce((most, node) => Math.max(most, node.y), 0) + 1.2;
  /** A tree is far wider than deep, so its levels never shrink to less than the canvas's height. */
  const downScale = () => Math.max(view.scale, Math.min(DETAIL_SCALE, down / (levels * pitch.y)));
  /** @param {TreeNode} node */
  const centre = (node) => ({ x: node.x * pitch.x, y: node.y * pitch.y });

  function fit() {
    let [left, right, bottom] = [Infinity, -Infinity, 0];
    nodes.forEach((node, id) => {
      if (scene.kinds[id])
        [left, right, bottom] = [Math.min(left, node.x), Math.max(right, node.x), Math.max(bottom, node.y)];
    });
    if (left > right) return;
    const scale = Math.min(1.5, across / ((right - left + 1.4) * pitch.x), down / ((bottom + 1.2) * pitch.y));
    // While steps are taken one by one, a readable part is better than an unreadable whole.
    if (mode === "follow" && scale < 0.5 && scene.current !== undefined)
      Object.assign(view, centre(nodes[scene.current]), { scale: 0.7 });
    else {
      Object.assign(view, { x: ((left + right) / 2) * pitch.x, scale });
      view.y = down / 2 / downScale() - 0.6 * pitch.y;
    }
  }

  function draw() {
    frame = 0;
    const ratio = devicePixelRatio;
    [across, down] = [canvas.clientWidth, canvas.clientHeight];
    [canvas.width, canvas.height] = [across * ratio, down * ratio];
    if (mode) fit();
    const style = getComputedStyle(canvas);
    const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
    const points = nodes.map(onScreen);
    const margin = Math.max(pitch.x, pitch.y) * view.scale;
    const isNear = (/** @type {number} */ id) =>
      Math.abs(points[id].x - across / 2) < across / 2 + margin &&
      Math.abs(points[id].y - down / 2) < down / 2 + margin;
    const shown = nodes.flatMap((_, id) => (scene.kinds[id] ? [id] : []));
    const visible = shown.filter(isNear);
    const isDetailed = view.scale >= DETAIL_SCALE && visible.length <= DETAIL_NODES;
    pen.scale(ratio, ratio);

    for (const isSolution of [false, true]) {
      const reach = isDetailed ? (height / 2) * view.scale : 0;
      pen.beginPath();
      for (const id of shown) {
        const parent = nodes[id].parent;
        if (parent === null || !scene.kinds[parent] || (scene.kinds[id] === "solution") !== isSolution) continue;
        const [from, to] = [points[parent], points[id]];
        // Edges that are out of view, or lost among the dots, cost time and show nothing.
        if (to.y < 0 || from.y > down || Math.max(from.x, to.x) < 0 || Math.min(from.x, to.x) > across) continue;
        if (!isSolution && visible.length > 3000 && Math.abs(from.x - to.x) < 2) continue;
        pen.moveTo(from.x, from.y + (isDetailed ? reach + 17 * view.scale : 0));
        pen.lineTo(to.x, to.y - reach);
      }
      [pen.strokeStyle, pen.lineWidth] = isSolution ? [colour("solution"), 2.5] : [colour("edge"), 1];
      pen.stroke();
    }
    for (const kind of /** @type {Kind[]} */ (Object.keys(DASHES))) {
      const own = visible.filter((id) => scene.kinds[id] === kind);
      const [dot, colours] = [
        Math.max(kind === "solution" ? 5 : 2.5, width * view.scale * 0.6),
        [kind, `${kind}-fill`, "ink", "surface", "muted", "superseded"].map(colour),
      ];
      pen.fillStyle = colours[0];
      for (const id of own) {
        if (isDetailed) drawNode(nodes[id], kind, points[id], colours);
        else pen.fillRect(points[id].x - dot / 2, points[id].y - dot / 2, dot, dot);
      }
    }
    for (const [id, name] of /** @type {const} */ ([
      [scene.current, "current"],
      [scene.selected, "ink"],
    ])) {
      if (id === undefined || !scene.kinds[id]) continue;
      const [w, h] = [width, height].map((side) => side * view.scale * (isDetailed ? 1 : 0.6) + 8);
      [pen.strokeStyle, pen.lineWidth] = [colour(name), 2.5];
      pen.beginPath();
      pen.roundRect(points[id].x - w / 2, points[id].y - h / 2, w, h, 6);
      pen.stroke();
    }
  }

  /** @type {(node: TreeNode, kind: Kind, at: { x: number, y: number }, colours: string[]) => void} */
  function drawNode(node, kind, at, [border, tile, ink, surface, muted, ring]) {
    const [left, top] = [-width / 2, -height / 2];
    pen.save();
    pen.translate(at.x, at.y);
    pen.scale(view.scale, view.scale);
    Object.assign(pen, {
      textAlign: "center",
      textBaseline: "middle",
      fillStyle: surface,
      strokeStyle: border,
      lineWidth: kind === "solution" ? 3 : 1.4,
    });
    pen.setLineDash(DASHES[kind]);
    pen.beginPath();
    pen.roundRect(left, top, width, height, 4);
    pen.fill();
    pen.font = `${node.tiles.length > 10 ? 10.5 : 12.5}px system-ui, sans-serif`;
    for (const [cell, number] of isDrawn ? node.tiles.entries() : []) {
      if (number === 0) continue;
      const [x, y] = [left + 3 + (cell % cols) * CELL, top + 3 + Math.floor(cell / cols) * CELL];
      pen.fillStyle = tile;
      pen.fillRect(x + 0.7, y + 0.7, CELL - 1.4, CELL - 1.4);
      pen.fillStyle = kind === "duplicate" || kind === "dropped" ? muted : ink;
      pen.fillText(String(number), x + CELL / 2, y + CELL / 2 + 1);
    }
    if (kind === "duplicate") {
      pen.moveTo(left, top);
      pen.lineTo(-left, -top);
    }
    pen.stroke();
    if (node.isReopened) {
      Object.assign(pen, { strokeStyle: ring, lineWidth: 1.4 });
      pen.setLineDash([]);
      pen.beginPath();
      pen.roundRect(left - RING_GAP, top - RING_GAP, width + 2 * RING_GAP, height + 2 * RING_GAP, 7);
      pen.stroke();
    }
    Object.assign(pen, { font: "11.5px system-ui, sans-serif", fillStyle: ink });
    pen.fillText(node.sum, 0, -top + 12);
    Object.assign(pen, { fillStyle: muted, textAlign: "left" });
    pen.fillText(node.name, left, top - 11);
    pen.textAlign = "right";
    pen.fillText(node.letter ?? "", -left, top - 11);
    pen.restore();
  }

  /** @param {TreeNode} node */
  function onScreen(node) {
    return {
      x: (node.x * pitch.x - view.x) * view.scale + across / 2,
      y: (node.y * pitch.y - view.y) * downScale() + down / 2,
    };
  }

  /** Zooms by a factor, keeping a point (from the middle of the canvas) where it is. */
  function zoom(factor = 1, x = 0, y = 0) {
    const before = { x: view.x + x / view.scale, y: view.y + y / downScale() };
    view.scale = Math.max(1e-4, Math.min(4, view.scale * factor));
    Object.assign(view, { x: before.x - x / view.scale, y: before.y - y / downScale() });
    mode = undefined;
    redraw();
  }

  /** @type {(x: number, y: number) => void} */
  function pan(x, y) {
    Object.assign(view, { x: view.x - x / view.scale, y: view.y - y / downScale() });
    zoom();
  }

  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  let travelled = 0;
  const spread = () =>
    [...fingers.values()].reduce(
      (distance, finger, _, [first]) =>
        distance + Math.hypot(finger.clientX - first.clientX, finger.clientY - first.clientY),
      0,
    );
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, event);
    travelled = 0;
  });
  canvas.addEventListener("pointermove", (event) => {
    const [last, before] = [fingers.get(event.pointerId), spread()];
    if (!last) return;
    fingers.set(event.pointerId, event);
    travelled += Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
    if (before > 0) zoom(spread() / before);
    else if (travelled > 4) pan(event.clientX - last.clientX, event.clientY - last.clientY);
  });
  canvas.addEventListener("lostpointercapture", (event) => fingers.delete(event.pointerId));
  canvas.addEventListener("click", (event) => {
    const distances = nodes
      .map(onScreen)
      .map(({ x, y }, id) => (scene.kinds[id] ? Math.hypot(x - event.offsetX, y - event.offsetY) : Infinity));
    const nearest = distances.reduce((best, distance, id) => (distance < distances[best] ? id : best), 0);
    if (travelled <= 4 && distances[nearest] < Math.max(12, 0.7 * Math.max(width, height) * view.scale))
      onPick(nearest);
  });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY / (event.deltaMode ? 20 : 400)), event.offsetX - across / 2, event.offsetY - down / 2);
  });
  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => pan(60, 0),
    ArrowRight: () => pan(-60, 0),
    ArrowUp: () => pan(0, 60),
    ArrowDown: () => pan(0, -60),
    "+": () => zoom(1.4),
    "=": () => zoom(1.4),
    "-": () => zoom(1 / 1.4),
  };
  canvas.addEventListener("keydown", (event) => keys[event.key] && (event.preventDefault(), keys[event.key]()));
  new ResizeObserver(redraw).observe(canvas);

  /** @param {"follow" | "whole"} wanted */
  function setMode(wanted) {
    mode = wanted;
    redraw();
  }
  const tools = [
    iconButton("zoom-in", say("zoom-in"), () => zoom(1.6)),
    iconButton("zoom-out", say("zoom-out"), () => zoom(1 / 1.6)),
    button(say("fit"), () => setMode("whole")),
  ];
  return {
    element: el("div", { class: "tree" }, canvas, el("div", { class: "row tight tools" }, tools)),
    setMode,
    /** @param {Scene} next */
    show(next) {
      scene = next;
      redraw();
    },
  };
}
