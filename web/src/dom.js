// Builds elements. Text is only ever added as text.

/**
 * What is neither a node nor text is left out, so `isShown && child` works.
 * @typedef {Node | string | false | null | undefined} Child
 */
/**
 * A function listens for the event of its name. `true` sets an attribute
 * without a value, and `false` or `undefined` leaves it out.
 * @typedef {string | number | boolean | undefined | (() => unknown)} Attribute
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {...(Child | Child[])} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name, value);
    } else if (value === true) {
      element.setAttribute(name, "");
    } else if (value !== false && value !== undefined) {
      element.setAttribute(name, String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const shown = children
    .flat()
    .filter((child) => child instanceof Node || typeof child === "string");
  element.replaceChildren(...shown);
}

/** @param {Element} element */
export function clear(element) {
  element.replaceChildren();
}

/**
 * @param {string} classes
 * @param {...(Child | Child[])} children
 */
export function div(classes, ...children) {
  return el("div", { class: classes }, ...children);
}

/**
 * A box that stands out from the page.
 * @param {string} classes
 * @param {...(Child | Child[])} children
 */
export function card(classes, ...children) {
  return el("section", { class: `card ${classes}` }, ...children);
}

/**
 * A paragraph of help.
 * @param {string} text
 */
export function muted(text) {
  return el("p", { class: "muted" }, text);
}

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [classes]
 */
export function labelled(label, control, classes = "") {
  const caption = el("span", {}, label);
  return el("label", { class: `field ${classes}` }, caption, control);
}

/**
 * Anything but a control, under a caption that looks like a label.
 * @param {string} caption
 * @param {HTMLElement} content
 */
export function captioned(caption, content) {
  return div("field", el("span", {}, caption), content);
}

/**
 * @param {string} label
 * @param {() => unknown} click
 * @param {string} [classes]
 */
export function button(label, click, classes) {
  return el("button", { type: "button", class: classes, click }, label);
}
