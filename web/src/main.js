// Puts the page together: the header, the board that all views share, and the view in use.

import { audit } from "./audit.js";
import { compare } from "./compare.js";
import { button, el, fill, iconButton } from "./dom.js";
import { createEditor } from "./editor.js";
import { play } from "./play.js";
import { search } from "./search.js";
import { restore, state, update } from "./state.js";
import { loadWords, say, words } from "./words.js";

/** @typedef {import("./editor.js").Puzzle} Puzzle */
/**
 * @callback View
 * @param {import("./editor.js").Editor} editor
 * @param {AbortSignal} closed
 * @param {(changes: import("./transport.js").Fields) => void} navigate
 * @returns {{ element: HTMLElement, refresh: (puzzle: Puzzle) => unknown }} It is refreshed whenever the puzzle changes.
 */

/** @type {Record<string, View>} */
const VIEWS = { play, search, audit, compare };

let current = new AbortController();

/** Builds the whole page from the state. */
async function render() {
  current.abort();
  const { signal } = (current = new AbortController());
  await loadWords();
  if (signal.aborted) return;
  const name = Object.hasOwn(VIEWS, state.view) ? state.view : "play";
  const editor = createEditor(
    (puzzle) => signal.aborted || view.refresh(puzzle),
    () => name === "search" && render(),
  );
  const view = VIEWS[name](editor, signal, navigate);
  const isDark = state.theme ? state.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const focused = document.activeElement?.id;

  const tabs = Object.keys(VIEWS).map((view) =>
    el(
      "button",
      { type: "button", id: `to-${view}`, "aria-current": view === name && "page", click: () => navigate({ view }) },
      say(view),
    ),
  );
  const language = button(say("other-language"), () => navigate({ lang: words.lang === "zh" ? "en" : "zh" }));
  const theme = iconButton("theme", say("theme"), () => navigate({ theme: isDark ? "light" : "dark" }));
  [language.id, theme.id] = ["language", "theme"];
  const brand = el("h1", {}, el("img", { src: "icon.svg", alt: "" }), "tilestar");
  const header = el(
    "header",
    {},
    brand,
    el("nav", { "aria-label": say("views") }, tabs),
    el("div", { class: "row tight" }, language, theme),
  );
  view.element.classList.add("view");

  await editor.act({});
  if (signal.aborted) return;
  document.title = say("title");
  document.documentElement.lang = words.lang;
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  fill(document.body, header, el("main", { class: name }, editor.stage, view.element, editor.settings));
  document.getElementById(focused || "board")?.focus({ preventScroll: true });
}

/** @param {import("./transport.js").Fields} changes */
function navigate(changes) {
  update(changes, { isNewPage: true });
  render();
}

function start() {
  restore();
  render();
}
addEventListener("popstate", start);
start();
