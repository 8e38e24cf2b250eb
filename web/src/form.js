// Controls that show a field of the state and change it. A field's name is also
// the key of its label.

import { div, el, labelled } from "./dom.js";
import { change, field, follow, type } from "./state.js";
import { say } from "./words.js";

/** @import { Choice } from "../answers.js" */

/**
 * The values in a field that lists them with commas.
 * @param {string} name
 */
export function chosenValues(name) {
  return field(name).split(",");
}

export class Form {
  #closed;

  /** @param {AbortSignal} closed Until then, the controls follow the state. */
  constructor(closed) {
    this.#closed = closed;
  }

  /**
   * One of some choices.
   * @param {string} name
   * @param {Choice[]} choices
   * @param {string} [usual] The choice that an empty field stands for.
   */
  menu(name, choices, usual = "") {
    const options = choices.map(({ value, label }) =>
      el("option", { value }, label),
    );
    const menu = el("select", { name }, options);
    menu.addEventListener("change", () => change({ [name]: menu.value }));
    follow(() => showValue(menu, field(name) || usual), this.#closed);
    return labelled(say(name), menu);
  }

  /**
   * Any number of some choices.
   * @param {string} name
   * @param {Choice[]} choices
   */
  checkboxes(name, choices) {
    const boxes = choices.map(({ value }) =>
      el("input", { type: "checkbox", name, value }),
    );
    const chips = choices.map(({ label }, index) =>
      el("label", { class: "chip" }, boxes[index], label),
    );
    const legend = el("legend", {}, say(name));
    const group = el("fieldset", {}, legend, div("row tight", chips));
    group.addEventListener("change", () => {
      const ticked = boxes.filter((box) => box.checked);
      change({ [name]: ticked.map((box) => box.value).join(",") });
    });
    follow(() => {
      const chosen = chosenValues(name);
      for (const box of boxes) box.checked = chosen.includes(box.value);
    }, this.#closed);
    return group;
  }

  /**
   * On or off.
   * @param {string} name
   */
  switch(name) {
    const box = el("input", { type: "checkbox", name });
    box.addEventListener("change", () => {
      change({ [name]: box.checked ? "1" : "" });
    });
    follow(() => {
      box.checked = field(name) !== "";
    }, this.#closed);
    return el("label", { class: "check" }, box, say(name));
  }

  /**
   * @param {string} name
   * @param {string} placeholder What an empty field stands for.
   */
  text(name, placeholder) {
    const input = el("input", { name, placeholder });
    this.bindText(name, input);
    return labelled(say(name), input);
  }

  /**
   * Each letter changes the state at once. Were that left until the focus goes,
   * the page would shift under the click that took it.
   * @param {string} name
   * @param {HTMLInputElement | HTMLTextAreaElement} control
   */
  bindText(name, control) {
    control.addEventListener("input", () => type(name, control.value));
    follow(() => showValue(control, field(name)), this.#closed);
  }
}

/**
 * Setting the value that a control has already would move its caret.
 * @param {{ value: string }} control
 * @param {string} value
 */
function showValue(control, value) {
  if (control.value !== value) control.value = value;
}
