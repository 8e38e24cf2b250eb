// Controls that are bound to fields of the state. A field's name is also the
// key of its label.

import { div, el, labelled } from "./dom.js";
import { state, update } from "./state.js";
import { say } from "./words.js";

/** @import { Choice } from "../answers.js" */

/** The choice among the heuristics that stands for the field `script`. */
export const OWN_SCRIPT = "script";

/** The box for a script grows with its text up to this many lines. */
const MAX_SCRIPT_ROWS = 14;

/**
 * The values in a field that lists them with commas.
 * @param {string} name
 */
export function chosenValues(name) {
  return state[name].split(",");
}

export class Form {
  #onChange;

  /** @param {() => unknown} [onChange] Follows each change by the user. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  #set(name, value) {
    update({ [name]: value });
    this.#onChange?.();
  }

  /**
   * One of some choices.
   * @param {string} name
   * @param {Choice[]} choices
   * @param {string} [usual] The choice that an empty field stands for.
   */
  menu(name, choices, usual) {
    const chosen = state[name] || usual;
    const options = choices.map(({ value, label }) =>
      el("option", { value, selected: value === chosen }, label),
    );
    const menu = el("select", { name }, options);
    menu.addEventListener("change", () => this.#set(name, menu.value));
    return labelled(say(name), menu);
  }

  /**
   * Any number of some choices.
   * @param {string} name
   * @param {Choice[]} choices
   */
  checkboxes(name, choices) {
    const chosen = chosenValues(name);
    const boxes = choices.map(({ value }) => {
      const checked = chosen.includes(value);
      return el("input", { type: "checkbox", name, value, checked });
    });
    const chips = choices.map(({ label }, index) =>
      el("label", { class: "chip" }, boxes[index], label),
    );
    const legend = el("legend", {}, say(name));
    const group = el("fieldset", {}, legend, div("row tight", chips));
    group.addEventListener("change", () => {
      const ticked = boxes.filter((box) => box.checked);
      this.#set(name, ticked.map((box) => box.value).join(","));
    });
    return group;
  }

  /**
   * On or off.
   * @param {string} name
   */
  switch(name) {
    const checked = Boolean(state[name]);
    const box = el("input", { type: "checkbox", name, checked });
    box.addEventListener("change", () => {
      this.#set(name, box.checked ? "1" : "");
    });
    return el("label", { class: "check" }, box, say(name));
  }

  /**
   * @param {string} name
   * @param {string} placeholder What an empty field stands for.
   */
  text(name, placeholder) {
    const input = el("input", { name, placeholder, value: state[name] });
    input.addEventListener("change", () => this.#set(name, input.value));
    return labelled(say(name), input);
  }

  /** The user's formula or script. */
  script() {
    const attributes = {
      name: "script",
      class: "code",
      spellcheck: "false",
      autocapitalize: "off",
    };
    const box = el("textarea", attributes, state.script);
    function fitText() {
      const lines = box.value.split("\n").length;
      box.rows = Math.min(MAX_SCRIPT_ROWS, lines + 1);
    }
    fitText();
    box.addEventListener("input", fitText);
    box.addEventListener("change", () => this.#set("script", box.value));
    return labelled(say("script"), box);
  }
}
