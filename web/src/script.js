// The box for the user's formula or script.

import { el, labelled } from "./dom.js";
import { Form } from "./form.js";
import { field, follow } from "./state.js";
import { say } from "./words.js";

/** The choice among the heuristics that stands for the field `script`. */
export const OWN_SCRIPT = "script";

/** The box grows with its text up to this many lines. */
const MAX_ROWS = 14;

/** @param {AbortSignal} closed */
export function createScriptBox(closed) {
  const box = el("textarea", {
    name: "script",
    class: "code",
    spellcheck: "false",
    autocapitalize: "off",
  });
  new Form(closed).bindText("script", box);
  follow(() => {
    const lines = field("script").split("\n").length;
    box.rows = Math.min(MAX_ROWS, lines + 1);
  }, closed);
  return labelled(say("script"), box);
}
