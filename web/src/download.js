// Saves figures and tables as files.

import { button, el } from "./dom.js";
import { say } from "./words.js";

/** @param {string} svg */
export const svgAddress = (svg) => `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;

/**
 * A button for each format.
 * @param {string} name The file's name, without its extension.
 * @param {string[]} formats Extensions. A PNG is made from the SVG.
 * @param {(format: string) => string | undefined | Promise<string | undefined>} contents
 * @param {string} [label]
 */
export function downloads(name, formats, contents, label = say("download")) {
  /** @param {string} format */
  async function save(format) {
    const text = await contents(format === "png" ? "svg" : format);
    if (text === undefined) return;
    // Without a byte-order mark, Excel garbles Chinese.
    const blob = format === "png" ? await rasterise(text) : new Blob([format === "csv" ? "\ufeff" : "", text]);
    const address = URL.createObjectURL(blob);
    el("a", { href: address, download: `${name}.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(address), 10_000);
  }
  const titles = /** @type {Record<string, string>} */ ({ md: "Markdown", tex: "LaTeX" });
  const buttons = formats.map((format) => button(titles[format] ?? format.toUpperCase(), () => save(format), "link"));
  return el(
    "div",
    { class: "downloads", role: "group", "aria-label": label, "data-name": name },
    el("span", {}, label),
    buttons,
  );
}

/** @param {string} svg */
async function rasterise(svg) {
  const image = el("img", { src: svgAddress(svg) });
  await image.decode();
  const scale = Math.min(
    2,
    16_000 / Math.max(image.width, image.height),
    Math.sqrt(60e6 / (image.width * image.height)),
  );
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
