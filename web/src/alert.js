// A message at the foot of the window, where it is seen however the page is
// scrolled.

import { clear, div, el, fill } from "./dom.js";
import { iconButton } from "./icons.js";

export const alertArea = el("div", { class: "alert", role: "alert" });

/**
 * @param {string} message
 * @param {"error" | "note"} kind
 */
export function showAlert(message, kind = "error") {
  const text = el("p", {}, message);
  fill(alertArea, div(kind, text, iconButton("dismiss", dismissAlert)));
}

export function dismissAlert() {
  clear(alertArea);
}
