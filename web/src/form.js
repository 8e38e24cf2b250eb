// Controls that are bound to fields of the state.

import { el } from "./dom.js";
import { state, update } from "./state.js";
import { say } from "./words.js";

/** @typedef {import("./words.js").Choice} Choice */

/**
 * @param {string} name The field, which is also the key of its label.
 * @param {HTMLElement} control
 */
const labelled = (name, control) =>
  el("label", { class: "field", "data-field": name }, el("span", {}, say(name)), control);

/** @param {() => void} changed Called after the user has changed a field. */
export function controls(changed) {
  /** @type {(name: string, value: string) => void} */
  const set = (name, value) => {
    update({ [name]: value });
    changed();
  };
  return {
    /** @type {(name: string, choices: Choice[]) => HTMLElement} */
    menu(name, choices) {
      const options = choices.map(({ value, label }) =>
        el("option", { value, selected: value === state[name] }, label),
      );
      return labelled(name, el("select", { name, change: (event) => set(name, event.target.value) }, options));
    },

    /** @type {(name: string, placeholder: string) => HTMLElement} */
    text(name, placeholder) {
      return labelled(
        name,
        el("input", { name, placeholder, value: state[name], change: (event) => set(name, event.target.value) }),
      );
    },

    /** @type {(name: string) => HTMLElement} */
    flag(name) {
      /** @type {HTMLInputElement} */
      const box = el("input", {
        type: "checkbox",
        name,
        checked: Boolean(state[name]),
        change: () => set(name, box.checked ? "1" : ""),
      });
      return el("label", { class: "check", "data-field": name }, box, say(name));
    },

    /** @type {(name: string, choices: Choice[]) => HTMLElement} */
    several(name, choices) {
      const chosen = state[name].split(",");
      const boxes = choices.map(({ value }) =>
        el("input", { type: "checkbox", name, value, checked: chosen.includes(value) }),
      );
      const change = () => set(name, boxes.flatMap((box) => (box.checked ? [box.value] : [])).join());
      const items = choices.map(({ label }, place) => el("label", { class: "chip" }, boxes[place], label));
      return el("fieldset", { change }, el("legend", {}, say(name)), el("div", { class: "row tight" }, items));
    },

    script() {
      const area = el(
        "textarea",
        { name: "script", class: "code", rows: 1, spellcheck: "false", autocapitalize: "off" },
        state.script,
      );
      const grow = () => (area.rows = Math.min(14, area.value.split("\n").length + 1));
      area.addEventListener("input", grow);
      area.addEventListener("change", () => set("script", area.value));
      grow();
      return labelled("script", area);
    },
  };
}
