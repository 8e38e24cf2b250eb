// Saves figures and tables as files.

import { button, el } from "./dom.js";
import { say } from "./words.js";

/**
 * The text of a file in a format, or nothing if that could not be made.
 * @callback Contents
 * @param {string} format
 * @returns {string | undefined | Promise<string | undefined>}
 */

/**
 * The formats whose names are not their extensions in capitals.
 * @type {Record<string, string>}
 */
const FORMAT_NAMES = { md: "Markdown", tex: "LaTeX" };

/** Without this at its start, Excel garbles a file's Chinese. */
const BYTE_ORDER_MARK = "\ufeff";

/** The time that the browser has to start saving a file. */
const SAVING_MS = 10_000;

/** A PNG has this many pixels to a unit of its SVG, if its canvas allows. */
const PNG_SCALE = 2;
const MAX_CANVAS_SIDE = 16_000;
const MAX_CANVAS_PIXELS = 60e6;

/** @param {string} svg */
export function svgAddress(svg) {
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
}

/**
 * A button for each format of a file.
 * @param {object} file
 * @param {string} file.name Its name, without an extension.
 * @param {string[]} file.formats Extensions. A PNG is made from the SVG.
 * @param {Contents} file.contents
 * @param {string} [file.label]
 */
export function downloads({
  name,
  formats,
  contents,
  label = say("download"),
}) {
  const buttons = formats.map((format) => {
    const formatName = FORMAT_NAMES[format] ?? format.toUpperCase();
    return button(formatName, () => download(name, format, contents), "link");
  });
  const attributes = {
    class: "downloads",
    role: "group",
    "aria-label": label,
    "data-name": name,
  };
  return el("div", attributes, el("span", {}, label), buttons);
}

/**
 * @param {string} name
 * @param {string} format
 * @param {Contents} contents
 */
async function download(name, format, contents) {
  const text = await contents(format === "png" ? "svg" : format);
  if (text === undefined) return;
  const address = URL.createObjectURL(await encode(text, format));
  el("a", { href: address, download: `${name}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(address), SAVING_MS);
}

/**
 * @param {string} text
 * @param {string} format
 */
async function encode(text, format) {
  if (format === "png") return await rasterise(text);
  if (format === "csv") return new Blob([BYTE_ORDER_MARK, text]);
  return new Blob([text]);
}

/** @param {string} svg */
async function rasterise(svg) {
  const image = el("img", { src: svgAddress(svg) });
  await image.decode();
  const scale = Math.min(
    PNG_SCALE,
    MAX_CANVAS_SIDE / Math.max(image.width, image.height),
    Math.sqrt(MAX_CANVAS_PIXELS / (image.width * image.height)),
  );
  const width = Math.ceil(image.width * scale);
  const height = Math.ceil(image.height * scale);
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}
