// Shows the reports that the API writes.

import { smallBoard } from "./board/board.js";
import { div, el } from "./dom.js";
import { downloads, svgAddress } from "./download.js";
import { say } from "./words.js";

/** @import { Block, Picture, Table } from "../answers.js" */

/**
 * @param {Block} block
 * @returns {HTMLElement}
 */
export function showBlock(block) {
  switch (block.kind) {
    case "heading":
      return el("h3", {}, block.text);
    case "verdict":
      return el("p", { class: `verdict ${block.tone}` }, block.text);
    case "paragraph":
      return el("p", {}, block.text);
    case "boards":
      return div("row pictures", block.pictures.map(showPicture));
    case "table":
      return div("table", showTable(block.table), tableDownloads(block.table));
  }
}

/** @param {Picture} picture */
function showPicture({ caption, tiles, cols, marked }) {
  const board = smallBoard({ tiles, cols, marked });
  return el("figure", {}, board, el("figcaption", {}, caption));
}

/** @param {Table} table */
function showTable({ columns, rows }) {
  /**
   * @param {"th" | "td"} tag
   * @param {string[]} texts
   */
  function showRow(tag, texts) {
    const cells = texts.map((text, column) =>
      el(tag, { class: columns[column].isNumeric && "number" }, text),
    );
    return el("tr", {}, cells);
  }
  const titles = columns.map((column) => column.title);
  const bodyRows = rows.map((texts) => showRow("td", texts));
  const head = el("thead", {}, showRow("th", titles));
  const table = el("table", {}, head, el("tbody", {}, bodyRows));
  return el("div", { class: "scroll", tabindex: 0 }, table);
}

/** @param {Table} table */
function tableDownloads(table) {
  return downloads({
    name: "table",
    formats: ["csv", "md"],
    contents: (format) => (format === "csv" ? table.csv : table.markdown),
  });
}

/**
 * @param {string} name The name of its downloads.
 * @param {string} svg It is shown as an image, and so can run nothing.
 */
export function showChart(name, svg) {
  const image = el("img", { src: svgAddress(svg), alt: say("chart") });
  return el(
    "figure",
    { class: "chart" },
    div("scroll", image),
    downloads({ name, formats: ["svg", "png"], contents: () => svg }),
  );
}
