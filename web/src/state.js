// The page's state. It lives in the address, so a link or a reload restores it.

/** @import { Fields } from "./transport.js" */

/**
 * The fields that an address leaves out. Links depend on these values.
 * @type {Fields}
 */
const DEFAULTS = {
  view: "play",
  board: "4 1 3/7 2 6/5 8 0",
  // Whoever pastes a board of their own expects this one.
  goal: "last",
  algorithm: "astar",
  heuristic: "misplaced",
  script: "2 * manhattan",
  algorithms: "bfs,astar",
  heuristics: "misplaced,manhattan,linear-conflict",
};

/** Browsers limit how often the address may change. */
const SAVE_DELAY_MS = 350;

/** The fields, all of them text. Only this module changes them. */
export const state = { ...DEFAULTS };

/** @type {number | undefined} */
let saveTimer;

/** Sets the state to what the address holds. */
export function restore() {
  cancelSave();
  for (const name of Object.keys(state)) delete state[name];
  const saved = new URLSearchParams(location.hash.slice(1));
  Object.assign(state, DEFAULTS, Object.fromEntries(saved));
}

/**
 * Changes some fields, and the address with them.
 * @param {Fields} changes
 */
export function update(changes) {
  Object.assign(state, changes);
  save();
}

/**
 * Changes fields that may change again at once. The address follows shortly.
 * @param {Fields} changes
 */
export function updateOften(changes) {
  Object.assign(state, changes);
  saveTimer ??= setTimeout(save, SAVE_DELAY_MS);
}

/**
 * Changes some fields in a new entry of the history, so that Back undoes it.
 * @param {Fields} changes
 */
export function updateAsNewPage(changes) {
  save();
  Object.assign(state, changes);
  history.pushState(null, "", address());
}

function save() {
  cancelSave();
  history.replaceState(null, "", address());
}

function cancelSave() {
  clearTimeout(saveTimer);
  saveTimer = undefined;
}

function address() {
  const changed = Object.entries(state).filter(
    ([name, value]) => value !== (DEFAULTS[name] ?? ""),
  );
  const query = new URLSearchParams(changed).toString();
  // Boards and lists are easier to read with their slashes and commas.
  return `#${query.replaceAll("%2F", "/").replaceAll("%2C", ",")}`;
}
