// A question whose progress is shown, and which can be cancelled.

import { button, clear, div, el, fill, muted } from "./dom.js";
import { state } from "./state.js";
import { ask } from "./transport.js";
import { explain, say } from "./words.js";

/** @import { Answers, Fields, Question } from "./transport.js" */

/** @typedef {ReturnType<typeof createTask>} Task */

/** @param {AbortSignal} closed Cancels the task when its view closes. */
export function createTask(closed) {
  const element = el("div", { class: "task", role: "status" });
  let controller = new AbortController();

  function cancel() {
    controller.abort();
    clear(element);
  }

  function cancelForUser() {
    cancel();
    fill(element, muted(say("cancelled")));
  }

  /**
   * Asks about the state, in place of any earlier question. There is no answer
   * after a cancellation, or after an error, which the task shows.
   * @template {Question} Asked
   * @param {Asked} question
   * @param {Fields} [moreFields]
   * @returns {Promise<Answers[Asked] | undefined>}
   */
  async function run(question, moreFields = {}) {
    cancel();
    controller = new AbortController();
    const { signal } = controller;
    const progress = el("span", {}, say("working"));
    const cancelButton = button(say("cancel"), cancelForUser);
    fill(element, div("busy", el("progress"), progress, cancelButton));

    const fields = { ...state, ...moreFields };
    try {
      const answer = await ask(question, fields, {
        signal,
        onProgress: (text) => fill(progress, text),
      });
      if (signal.aborted) return undefined;
      clear(element);
      return answer;
    } catch (error) {
      if (!signal.aborted) {
        fill(element, el("p", { class: "error" }, explain(error)));
      }
      return undefined;
    }
  }

  closed.addEventListener("abort", cancel);
  return { element, run, cancel };
}
