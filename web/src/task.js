// A question whose progress is shown, and which can be cancelled.

import { button, el, fill } from "./dom.js";
import { state } from "./state.js";
import { ask } from "./transport.js";
import { explain, say } from "./words.js";

/** @param {AbortSignal} closed Cancels it when its view closes. */
export function createTask(closed) {
  const element = el("div", { class: "task", role: "status" });
  let current = new AbortController();

  function cancel() {
    current.abort();
    fill(element);
  }
  closed.addEventListener("abort", cancel);

  /**
   * Asks about the state, in place of any earlier question. There is no answer after an error or a cancellation.
   * @param {string} question
   * @param {import("./transport.js").Fields} [more]
   */
  async function run(question, more = {}) {
    cancel();
    const { signal } = (current = new AbortController());
    const text = el("span", {}, say("working"));
    const stop = button(say("cancel"), () => {
      cancel();
      fill(element, el("p", { class: "muted" }, say("cancelled")));
    });
    fill(element, el("div", { class: "busy" }, el("progress"), text, stop));
    try {
      const answer = await ask(
        question,
        { ...state, ...more },
        { signal, onProgress: (progress) => fill(text, progress) },
      );
      if (signal.aborted) return undefined;
      fill(element);
      return answer;
    } catch (error) {
      if (!signal.aborted) fill(element, el("p", { class: "error" }, explain(/** @type {Error} */ (error))));
      return undefined;
    }
  }
  return { element, run, cancel };
}
