// Buttons that show a picture in place of their label.

import { el } from "./dom.js";
import { say } from "./words.js";

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** Paths in a square of 24 units. */
const ICONS = {
  start: "M6 5v14M19 5 9 12l10 7z",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  end: "M18 5v14M5 5l10 7-10 7z",
  run: "m7 4 13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  "zoom-in": "M12 5v14M5 12h14",
  "zoom-out": "M5 12h14",
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  dismiss: "M6 6l12 12M18 6 6 18",
  theme: "M20 14.5A8 8 0 0 1 9.5 4 8 8 0 1 0 20 14.5z",
};

/**
 * @param {keyof typeof ICONS} icon It is also the key of the button's label.
 * @param {() => unknown} click
 */
export function iconButton(icon, click) {
  const path = document.createElementNS(SVG_NAMESPACE, "path");
  path.setAttribute("d", ICONS[icon]);
  const svg = document.createElementNS(SVG_NAMESPACE, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.append(path);

  const label = say(icon);
  return el(
    "button",
    { type: "button", class: "icon", title: label, "aria-label": label, click },
    svg,
  );
}
