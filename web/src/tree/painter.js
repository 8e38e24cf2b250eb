// Paints one frame of the tree: its edges, its nodes, and the highlights.

import { drawNode, nodeStyle } from "./node.js";
import { DETAIL_SCALE, NO_PARENT } from "./scene.js";

/** @import { Kind, NodeSet, Point, Projection, Scene, Size } from "./scene.js" */

/**
 * Later kinds are painted over earlier ones.
 * @type {Kind[]}
 */
const PAINTING_ORDER = [
  "dropped",
  "duplicate",
  "superseded",
  "closed",
  "path",
  "made",
  "second",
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
const VALUES_HEIGHT = 19;
const EDGE_WIDTH = 1;
const SOLUTION_EDGE_WIDTH = 2.5;

const HIGHLIGHT_GAP = 3;
const HIGHLIGHT_WIDTH = 2.5;
const HIGHLIGHT_RADIUS = 6;

export class Painter {
  #pen;
  #nodeSet;
  #scene;
  #projection;
  #viewport;
  #theme;
  /**
   * The nodes of the scene that are on the canvas or near it.
   * @type {number[]}
   */
  #inView = [];
  #isDetailed;

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {object} what
   * @param {NodeSet} what.nodeSet
   * @param {Scene} what.scene
   * @param {Projection} what.projection
   * @param {Size} what.viewport
   */
  constructor(pen, { nodeSet, scene, projection, viewport }) {
    this.#pen = pen;
    this.#nodeSet = nodeSet;
    this.#scene = scene;
    this.#projection = projection;
    this.#viewport = viewport;
    this.#theme = getComputedStyle(pen.canvas);
    for (let id = 0; id < scene.kinds.length; id++) {
      const isInView = scene.kinds[id] && this.#isNearCanvas(this.#centre(id));
      if (isInView) this.#inView.push(id);
    }
    this.#isDetailed =
      projection.scale >= DETAIL_SCALE &&
      this.#inView.length <= MAX_DETAILED_NODES;
  }

  /** @param {number | undefined} selected */
  paint(selected) {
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
    this.#highlight(selected, "ink");
  }

  /**
   * @param {number} id
   * @returns {Point}
   */
  #centre(id) {
    return { x: this.#projection.xs[id], y: this.#projection.ys[id] };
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
    const { pitch } = this.#nodeSet;
    const { width, height } = this.#viewport;
    const margin = Math.max(pitch.x, pitch.y) * this.#projection.scale;
    const isNearAcross = -margin < x && x < width + margin;
    return isNearAcross && -margin < y && y < height + margin;
  }

  #paintEdges() {
    const { kinds, parents } = this.#scene;
    const edges = new Path2D();
    const solutionEdges = new Path2D();
    for (let id = 0; id < kinds.length; id++) {
      if (!kinds[id] || parents[id] === NO_PARENT) continue;
      const from = this.#centre(parents[id]);
      const to = this.#centre(id);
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
    const { width, height } = this.#viewport;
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
    const scale = this.#isDetailed ? this.#projection.scale : 0;
    const halfBox = this.#nodeSet.box.height / 2;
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
    const { xs, ys, scale } = this.#projection;
    const style = nodeStyle(kind, (name) => this.#colour(name));
    for (const id of ids) {
      pen.save();
      pen.translate(xs[id], ys[id]);
      pen.scale(scale, scale);
      const node = { ...this.#nodeSet.nodes[id], sum: this.#scene.sumOf(id) };
      drawNode(pen, node, style, this.#nodeSet);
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
      this.#nodeSet.box.width * this.#projection.scale * DOT_SHARE,
    );
    this.#pen.fillStyle = this.#colour(kind);
    let last = { x: Infinity, y: Infinity };
    for (const id of ids) {
      const { x, y } = this.#centre(id);
      // In a large tree, most dots would lie on the one before.
      if (Math.abs(x - last.x) + Math.abs(y - last.y) < MIN_DOT / 2) continue;
      last = { x, y };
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
    const { x, y } = this.#centre(id);
    const { box } = this.#nodeSet;
    const scale = this.#projection.scale * (this.#isDetailed ? 1 : DOT_SHARE);
    const width = box.width * scale + 2 * HIGHLIGHT_GAP;
    const height = box.height * scale + 2 * HIGHLIGHT_GAP;
    const left = x - width / 2;
    const top = y - height / 2;
    const frame = new Path2D();
    frame.roundRect(left, top, width, height, HIGHLIGHT_RADIUS);
    this.#stroke(frame, colourName, HIGHLIGHT_WIDTH);
  }
}
