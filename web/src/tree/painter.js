// Paints one frame of the tree: its edges, its nodes, and the highlights.

import { drawNode, nodeStyle } from "./node.js";
import { DETAIL_SCALE } from "./scene.js";

/** @import { Camera } from "./camera.js" */
/** @import { Kind, Layout, Point, Scene } from "./scene.js" */

/**
 * Later kinds are painted over earlier ones.
 * @type {Kind[]}
 */
const PAINTING_ORDER = [
  "dropped",
  "duplicate",
  "superseded",
  "closed",
  "open",
  "solution",
];

/** With more nodes than this in view, each is only a dot. */
const MAX_DETAILED_NODES = 700;
/** A dot's side as a share of its node's width, and its least in pixels. */
const DOT_SHARE = 0.6;
const MIN_DOT = 2.5;
const MIN_SOLUTION_DOT = 5;

/** With more nodes than this in view, upright edges are lost among the dots. */
const CROWDED_NODES = 3000;
/** An edge whose ends are fewer pixels apart, across, is upright. */
const UPRIGHT_DISTANCE = 2;
/** An edge starts this far below its parent's box, under the values. */
const VALUES_HEIGHT = 17;
const EDGE_WIDTH = 1;
const SOLUTION_EDGE_WIDTH = 2.5;

const HIGHLIGHT_GAP = 4;
const HIGHLIGHT_WIDTH = 2.5;
const HIGHLIGHT_RADIUS = 6;

export class Painter {
  #pen;
  #layout;
  #camera;
  #scene;
  #theme;
  /** The centre of each node on the canvas. */
  #points;
  /**
   * The nodes of the scene that are on the canvas or near it.
   * @type {number[]}
   */
  #inView = [];
  #isDetailed;

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Layout} layout
   * @param {Camera} camera
   * @param {Scene} scene
   */
  constructor(pen, layout, camera, scene) {
    this.#pen = pen;
    this.#layout = layout;
    this.#camera = camera;
    this.#scene = scene;
    this.#theme = getComputedStyle(pen.canvas);
    this.#points = layout.nodes.map((node) => camera.project(node));
    for (const [id, point] of this.#points.entries()) {
      if (scene.kinds[id] && this.#isNearCanvas(point)) this.#inView.push(id);
    }
    this.#isDetailed =
      camera.scale >= DETAIL_SCALE && this.#inView.length <= MAX_DETAILED_NODES;
  }

  paint() {
    this.#paintEdges();
    for (const kind of PAINTING_ORDER) {
      const ids = this.#inView.filter((id) => this.#scene.kinds[id] === kind);
      if (this.#isDetailed) {
        this.#paintNodes(ids, kind);
      } else {
        this.#paintDots(ids, kind);
      }
    }
    this.#highlight(this.#scene.current, "current");
    this.#highlight(this.#scene.selected, "ink");
  }

  /** @param {string} name A colour of the theme, such as `edge`. */
  #colour(name) {
    return this.#theme.getPropertyValue(`--${name}`);
  }

  /**
   * Whether any part of a node with this centre may be on the canvas.
   * @param {Point} centre
   */
  #isNearCanvas({ x, y }) {
    const { pitch } = this.#layout;
    const { width, height } = this.#camera.viewport;
    const margin = Math.max(pitch.x, pitch.y) * this.#camera.scale;
    const isNearAcross = -margin < x && x < width + margin;
    return isNearAcross && -margin < y && y < height + margin;
  }

  #paintEdges() {
    const { kinds } = this.#scene;
    const edges = new Path2D();
    const solutionEdges = new Path2D();
    for (const [id, { parent }] of this.#layout.nodes.entries()) {
      if (parent === null || !kinds[id] || !kinds[parent]) continue;
      const from = this.#points[parent];
      const to = this.#points[id];
      // An edge that cannot be seen would still cost time.
      if (this.#missesCanvas(from, to)) continue;
      if (kinds[id] === "solution") {
        this.#addEdge(solutionEdges, from, to);
      } else if (!this.#isLostAmongDots(from, to)) {
        this.#addEdge(edges, from, to);
      }
    }
    this.#stroke(edges, "edge", EDGE_WIDTH);
    this.#stroke(solutionEdges, "solution", SOLUTION_EDGE_WIDTH);
  }

  /**
   * @param {Point} from The upper end of an edge.
   * @param {Point} to
   */
  #missesCanvas(from, to) {
    const { width, height } = this.#camera.viewport;
    if (to.y < 0 || from.y > height) return true;
    return Math.max(from.x, to.x) < 0 || Math.min(from.x, to.x) > width;
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  #isLostAmongDots(from, to) {
    const isUpright = Math.abs(from.x - to.x) < UPRIGHT_DISTANCE;
    return isUpright && this.#inView.length > CROWDED_NODES;
  }

  /**
   * An edge joins the centres of dots, but stops short of whole nodes.
   * @param {Path2D} path
   * @param {Point} from The centre of the parent.
   * @param {Point} to The centre of the child.
   */
  #addEdge(path, from, to) {
    const scale = this.#isDetailed ? this.#camera.scale : 0;
    const halfBox = this.#layout.box.height / 2;
    path.moveTo(from.x, from.y + (halfBox + VALUES_HEIGHT) * scale);
    path.lineTo(to.x, to.y - halfBox * scale);
  }

  /**
   * @param {Path2D} path
   * @param {string} colourName
   * @param {number} width
   */
  #stroke(path, colourName, width) {
    this.#pen.strokeStyle = this.#colour(colourName);
    this.#pen.lineWidth = width;
    this.#pen.stroke(path);
  }

  /**
   * @param {number[]} ids
   * @param {Kind} kind
   */
  #paintNodes(ids, kind) {
    const pen = this.#pen;
    const { scale } = this.#camera;
    const style = nodeStyle(kind, (name) => this.#colour(name));
    for (const id of ids) {
      pen.save();
      pen.translate(this.#points[id].x, this.#points[id].y);
      pen.scale(scale, scale);
      drawNode(pen, this.#layout.nodes[id], style, this.#layout);
      pen.restore();
    }
  }

  /**
   * @param {number[]} ids
   * @param {Kind} kind
   */
  #paintDots(ids, kind) {
    const side = Math.max(
      kind === "solution" ? MIN_SOLUTION_DOT : MIN_DOT,
      this.#layout.box.width * this.#camera.scale * DOT_SHARE,
    );
    this.#pen.fillStyle = this.#colour(kind);
    for (const id of ids) {
      const { x, y } = this.#points[id];
      this.#pen.fillRect(x - side / 2, y - side / 2, side, side);
    }
  }

  /**
   * Frames a node, if there is one and it is shown.
   * @param {number | undefined} id
   * @param {string} colourName
   */
  #highlight(id, colourName) {
    if (id === undefined || !this.#scene.kinds[id]) return;
    const { x, y } = this.#points[id];
    const { box } = this.#layout;
    const scale = this.#camera.scale * (this.#isDetailed ? 1 : DOT_SHARE);
    const width = box.width * scale + 2 * HIGHLIGHT_GAP;
    const height = box.height * scale + 2 * HIGHLIGHT_GAP;
    const left = x - width / 2;
    const top = y - height / 2;
    const frame = new Path2D();
    frame.roundRect(left, top, width, height, HIGHLIGHT_RADIUS);
    this.#stroke(frame, colourName, HIGHLIGHT_WIDTH);
  }
}
