// Shows the reports that the API writes.

import { picture } from "./board.js";
import { el } from "./dom.js";
import { downloads, svgAddress } from "./download.js";
import { say } from "./words.js";

/** @typedef {{ columns: { title: string, is_numeric: boolean }[], rows: string[][] }} Table */
/**
 * @typedef {{ kind: "heading" | "text" | "command", value: string }
 *   | { kind: "verdict", value: [string, boolean | null] }
 *   | { kind: "boards", value: { caption: string, cols: number, board: number[], marked: number | null }[] }
 *   | { kind: "table", value: Table, csv: string, md: string }} Block
 */

/** @param {Block} block */
export function showBlock(block) {
  switch (block.kind) {
    case "heading":
      return el("h3", {}, block.value);
    case "verdict":
      return el(
        "p",
        { class: `verdict ${block.value[1] === null ? "" : block.value[1] ? "good" : "bad"}` },
        block.value[0],
      );
    case "boards": {
      const figures = block.value.map(({ caption, cols, board, marked }) =>
        el("figure", {}, picture(board, cols, marked), el("figcaption", {}, caption)),
      );
      return el("div", { class: "row pictures" }, figures);
    }
    case "table":
      return el(
        "div",
        { class: "table" },
        table(block.value),
        downloads("table", ["csv", "md"], (format) => (format === "csv" ? block.csv : block.md)),
      );
    default:
      return el("p", {}, block.value);
  }
}

/** @param {Table} table */
function table({ columns, rows }) {
  /** @type {(tag: "th" | "td", texts: string[]) => HTMLElement} */
  const row = (tag, texts) =>
    el(
      "tr",
      {},
      texts.map((text, column) => el(tag, { class: columns[column].is_numeric && "number" }, text)),
    );
  const head = el(
    "thead",
    {},
    row(
      "th",
      columns.map((column) => column.title),
    ),
  );
  return el(
    "div",
    { class: "scroll", tabindex: 0 },
    el(
      "table",
      {},
      head,
      el(
        "tbody",
        {},
        rows.map((cells) => row("td", cells)),
      ),
    ),
  );
}

/**
 * @param {string} name
 * @param {string} svg As an image it can run nothing.
 */
export const showChart = (name, svg) =>
  el(
    "figure",
    { class: "chart" },
    el("div", { class: "scroll" }, el("img", { src: svgAddress(svg), alt: say("chart") })),
    downloads(name, ["svg", "png"], () => svg),
  );
