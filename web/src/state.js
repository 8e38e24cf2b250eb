// The page's state. It lives in the address, so a link or a reload restores it.

/** @type {import("./transport.js").Fields} */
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

/** The fields, all of them text. Change them only through `update`. */
export const state = { ...DEFAULTS };

/** @type {number | undefined} */
let saving;

export function restore() {
  clearTimeout(saving);
  for (const name of Object.keys(state)) delete state[name];
  Object.assign(state, DEFAULTS, Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
}

/**
 * @param {import("./transport.js").Fields} changes
 * @param {{ isNewPage?: boolean, isFrequent?: boolean }} [kind] Whether Back should undo it, or many more may follow.
 */
export function update(changes, { isNewPage, isFrequent } = {}) {
  if (isNewPage) save("replaceState");
  Object.assign(state, changes);
  // Browsers limit how often the address may change.
  if (isFrequent) saving ??= setTimeout(() => save("replaceState"), 350);
  else save(isNewPage ? "pushState" : "replaceState");
}

/** @param {"pushState" | "replaceState"} method */
function save(method) {
  clearTimeout(saving);
  saving = undefined;
  const changed = Object.entries(state).filter(([name, value]) => value !== (DEFAULTS[name] ?? ""));
  history[method](null, "", `#${String(new URLSearchParams(changed)).replaceAll("%2F", "/").replaceAll("%2C", ",")}`);
}
