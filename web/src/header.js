// The page's header: its name, the tabs of its views, the language and theme.

import { button, div, el } from "./dom.js";
import { iconButton } from "./icons.js";
import { state } from "./state.js";
import { say, words } from "./words.js";

/** @import { Fields } from "./transport.js" */

/** The theme that the user chose, or else the system's. */
export function currentTheme() {
  const isDark = state.theme
    ? state.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  return isDark ? "dark" : "light";
}

/**
 * Its buttons have ids, by which they keep the focus when the page is rebuilt.
 * @param {string[]} views
 * @param {string} currentView
 * @param {(changes: Fields) => void} navigate
 */
export function createHeader(views, currentView, navigate) {
  const logo = el("img", { src: "icon.svg", alt: "" });

  const tabs = views.map((view) => {
    const tab = button(say(view), () => navigate({ view }));
    tab.id = `to-${view}`;
    if (view === currentView) tab.ariaCurrent = "page";
    return tab;
  });

  const lang = words.lang === "zh" ? "en" : "zh";
  const languageButton = button(say("other-language"), () =>
    navigate({ lang }),
  );
  languageButton.id = "language";

  const theme = currentTheme() === "dark" ? "light" : "dark";
  const themeButton = iconButton("theme", () => navigate({ theme }));
  themeButton.id = "theme";

  return el(
    "header",
    {},
    el("h1", {}, logo, "tilestar"),
    el("nav", { "aria-label": say("views") }, tabs),
    div("row tight", languageButton, themeButton),
  );
}
