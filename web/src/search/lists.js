// One of an algorithm's lists, with a button for each node.

import { div, el, fill } from "../dom.js";
import { arrowOf } from "../keys.js";
import { formatCount, say } from "../words.js";
import { listAt } from "./moment.js";

/** @import { Frame, ListView, Stay, TreeNode } from "../../answers.js" */

/**
 * @typedef {object} Handlers
 * @property {(id: number) => void} onLook A node has the focus.
 * @property {(id: number) => void} onPress
 */

/** The most nodes that a list shows, unless each of them may be picked. */
const MAX_LISTED = 60;

export class NodeList {
  #heading = el("h2");
  #members = div("nodes");
  #arrivals = div("nodes arrivals");
  #handlers;

  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    this.element = el(
      "div",
      { role: "toolbar" },
      this.#heading,
      div("members", this.#members),
      this.#arrivals,
    );
    this.element.addEventListener("keydown", (event) => this.#move(event));
  }

  /**
   * The focus stays on its node, or else in the list.
   * @param {ListView} list
   * @param {Frame} frame
   * @param {{ nodes: TreeNode[], isWhole: boolean }} options
   */
  show(list, frame, { nodes, isWhole }) {
    const focused = this.element.querySelector(":focus");
    const { members, arrivals } = listAt(list, frame);
    const most = isWhole ? Infinity : MAX_LISTED;
    /** @param {Stay} stay */
    const chip = (stay) => this.#chip(stay, nodes[stay.node], list, frame);

    this.element.className = `list ${list.look}`;
    this.element.classList.toggle("taken", list.isTaken);
    this.element.ariaLabel = list.title;
    const size = members.length > 0 && faint(formatCount(members.length));
    fill(this.#heading, list.title, size);
    if (list.isTaken) {
      fill(this.#members, more(members, most), members.slice(-most).map(chip));
    } else {
      fill(
        this.#members,
        members.slice(0, most).map(chip),
        more(members, most),
      );
    }
    const arrived = arrivals.slice(0, most).map(chip);
    fill(this.#arrivals, arrived, more(arrivals, most));

    const chips = this.#chips();
    const node = focused?.getAttribute("data-node");
    const stop =
      chips.find((each) => each.dataset.node === node) ?? chips.at(0);
    if (stop) stop.tabIndex = 0;
    if (focused) stop?.focus({ preventScroll: true });
  }

  /** @param {number | undefined} selected */
  mark(selected) {
    for (const chip of this.#chips()) {
      chip.ariaPressed = String(chip.dataset.node === String(selected));
    }
  }

  #chips() {
    return [...this.element.querySelectorAll("button")];
  }

  /**
   * @param {Stay} stay
   * @param {TreeNode} node
   * @param {ListView} list
   * @param {Frame} frame
   */
  #chip(stay, node, list, frame) {
    const arrives = frame.isStep && stay.from === frame.time;
    const goes = frame.isStep && stay.until === frame.time;
    const isTaken = goes && !arrives && stay.node === frame.taken;
    const marks = Object.entries({
      arrives,
      "is-taken": isTaken,
      leaves: goes && !isTaken,
      reopened: node.isReopened,
    })
      .filter(([, applies]) => applies)
      .map(([mark]) => mark);
    const attributes = {
      type: "button",
      class: marks.join(" "),
      title: marks.map(say).join(", "),
      tabindex: -1,
      "data-node": stay.node,
      click: () => this.#handlers.onPress(stay.node),
    };
    const f = !list.isTaken && el("b", {}, ` ${stay.f}`);
    return el("button", attributes, node.name, f);
  }

  /**
   * The list is one stop for the Tab key, and the arrow keys move within it.
   * @param {KeyboardEvent} event
   */
  #move(event) {
    const direction = arrowOf(event);
    if (!direction) return;
    event.preventDefault();
    const chips = this.#chips();
    const place = chips.findIndex((chip) => chip === event.target);
    const shift = direction === "L" || direction === "U" ? -1 : 1;
    const next = chips[(place + shift + chips.length) % chips.length];
    for (const chip of chips) chip.tabIndex = chip === next ? 0 : -1;
    next.focus();
    this.#handlers.onLook(Number(next.dataset.node));
  }
}

/**
 * What stands for the nodes that are left out, if there are any.
 * @param {Stay[]} stays
 * @param {number} most
 */
function more(stays, most) {
  return stays.length > most && faint(`…+${formatCount(stays.length - most)}`);
}

/** @param {string} text */
function faint(text) {
  return el("span", { class: "muted" }, text);
}
