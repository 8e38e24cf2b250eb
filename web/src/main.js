// Puts the page together: the header, the board that all views share, and the
// view in use.

import { createAuditView } from "./audit.js";
import { createCompareView } from "./compare.js";
import { el, fill } from "./dom.js";
import { Editor } from "./editor/editor.js";
import { createHeader, currentTheme } from "./header.js";
import { createPlayView } from "./play/play.js";
import { createSearchView } from "./search/search.js";
import { restore, state, updateAsNewPage } from "./state.js";
import { loadWords, say, words } from "./words.js";

/** @import { Fields } from "./transport.js" */
/** @import { View, ViewContext } from "./view.js" */

/** @type {Record<string, (context: ViewContext) => View>} */
const VIEWS = {
  play: createPlayView,
  search: createSearchView,
  audit: createAuditView,
  compare: createCompareView,
};

/** Closes the view that is shown, or is being built. */
let viewController = new AbortController();

/** Builds the whole page from the state. */
async function render() {
  viewController.abort();
  viewController = new AbortController();
  const closed = viewController.signal;
  await loadWords();
  if (closed.aborted) return;

  const name = Object.hasOwn(VIEWS, state.view) ? state.view : "play";
  const editor = new Editor({
    onChange(puzzle) {
      if (!closed.aborted) view.refresh(puzzle);
    },
    onExample() {
      // An example also sets the heuristic, which only this view shows.
      if (name === "search") void render();
    },
  });
  const view = VIEWS[name]({ editor, closed, navigate });
  view.element.classList.add("view");
  const focusedId = document.activeElement?.id || "board";
  await editor.load();
  if (closed.aborted) return;

  document.title = say("title");
  document.documentElement.lang = words.lang;
  document.documentElement.dataset.theme = currentTheme();
  fill(
    document.body,
    createHeader(Object.keys(VIEWS), name, navigate),
    el("main", { class: name }, editor.stage, view.element, editor.settings),
  );
  document.getElementById(focusedId)?.focus({ preventScroll: true });
}

/** @param {Fields} changes */
function navigate(changes) {
  updateAsNewPage(changes);
  void render();
}

function showAddress() {
  restore();
  void render();
}

addEventListener("popstate", showAddress);
showAddress();
