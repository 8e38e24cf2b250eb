// Builds elements. Text is only ever added as text.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} [attributes] Functions listen.
 * @param {...(Child | Child[])} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().filter((child) => child instanceof Node || typeof child === "string"));
}

/**
 * @param {string} label
 * @param {(event: Event) => unknown} click
 * @param {string} [kind] Its class.
 */
export const button = (label, click, kind) => el("button", { type: "button", class: kind, click }, label);

const ICONS = {
  start: "M6 5v14M19 5 9 12l10 7z",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  end: "M18 5v14M5 5l10 7-10 7z",
  run: "m7 4 13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  "zoom-in": "M12 5v14M5 12h14",
  "zoom-out": "M5 12h14",
  theme: "M20 14.5A8 8 0 0 1 9.5 4 8 8 0 1 0 20 14.5z",
};

/**
 * @param {keyof typeof ICONS} icon
 * @param {string} label
 * @param {() => unknown} click
 */
export function iconButton(icon, label, click) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  path.setAttribute("d", ICONS[icon]);
  svg.append(path);
  return el("button", { type: "button", class: "icon", title: label, "aria-label": label, click }, svg);
}
