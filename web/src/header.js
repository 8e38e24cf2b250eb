// The page's header: its name, the tabs of its views, Undo and Redo, the
// language and the theme.

import { button, div, el } from "./dom.js";
import { iconButton } from "./icons.js";
import {
  amend,
  canRedo,
  canUndo,
  change,
  field,
  follow,
  redo,
  undo,
} from "./state.js";
import { say, words } from "./words.js";

/** The theme that the user chose, or else the system's. */
export function currentTheme() {
  const isDark = field("theme")
    ? field("theme") === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  return isDark ? "dark" : "light";
}

/**
 * Its buttons have ids, by which they keep the focus when the page is rebuilt.
 * @param {string[]} views
 * @param {string} currentView
 * @param {AbortSignal} closed
 */
export function createHeader(views, currentView, closed) {
  const icon = document.querySelector("link[rel=icon]")?.getAttribute("href");
  const logo = el("img", { src: icon ?? "", alt: "" });

  const tabs = views.map((view) => {
    const tab = button(say(view), () => change({ view }));
    tab.id = `to-${view}`;
    if (view === currentView) tab.ariaCurrent = "page";
    return tab;
  });

  const undoButton = iconButton("undo", undo);
  undoButton.id = "undo";
  const redoButton = iconButton("redo", redo);
  redoButton.id = "redo";
  follow(() => {
    // A button that is really disabled would lose the focus.
    undoButton.ariaDisabled = String(!canUndo());
    redoButton.ariaDisabled = String(!canRedo());
  }, closed);

  const lang = words.lang === "zh" ? "en" : "zh";
  const languageButton = button(say("other-language"), () => amend({ lang }));
  languageButton.id = "language";
  languageButton.lang = lang;

  const themeButton = iconButton("theme", () => {
    amend({ theme: currentTheme() === "dark" ? "light" : "dark" });
  });
  themeButton.id = "theme";

  return el(
    "header",
    {},
    el("h1", {}, logo, "tilestar"),
    el("nav", { "aria-label": say("views") }, tabs),
    div("row tight undoing", undoButton, redoButton),
    div("row tight preferences", languageButton, themeButton),
  );
}
