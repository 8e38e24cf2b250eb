// Nothing that the user made is lost, and nothing out of date looks current.

import assert from "node:assert/strict";

import { KORF, NILSSON, PHONE } from "./examples.js";
import { journey } from "./lab.js";

const HAND_BUILT = { board: "1 3 2/0 4 5", goal: "5 4 0/1 2 3" };

journey(
  "Undo and Back restore a board and a goal that one action replaced",
  { fields: HAND_BUILT },
  async (user, page) => {
    const board = page.getByLabel("Board: 1 3 2, Blank 4 5");
    const goal = page.getByLabel("Goal: 5 4 Blank, 1 2 3");
    const actions = [
      () => user.presses("Hardest 8-puzzle"),
      () => user.field("goal").selectOption("first"),
      async () => {
        await user.field("size").fill("4x4");
        await user.presses("Scramble");
      },
    ];
    const ways = [
      () => user.presses("Undo"),
      () => page.goBack(),
      async () => {
        await page.locator("#board").focus();
        await page.keyboard.press("Control+Z");
      },
    ];
    for (const action of actions) {
      for (const restore of ways) {
        await action();
        await goal.waitFor({ state: "detached" });
        await restore();
        await board.waitFor();
        await goal.waitFor();
      }
    }
    await user.presses("Redo");
    await user.tile("15").waitFor();
  },
);

journey(
  "Undo takes back one move, and Back a whole game",
  { fields: NILSSON },
  async (user, page) => {
    for (const tile of ["6", "8", "2"]) await user.tile(tile).click();
    await user.sees("2 moves from the goal");
    await page.goBack();
    await user.sees("5 moves from the goal");
    await user.presses("Undo");
    await user.presses("Undo");
    await user.sees("3 moves from the goal");
  },
);

journey(
  "Undo returns from a move to the playback that it left",
  { fields: { ...NILSSON, solve: "1", move: "4" } },
  async (user) => {
    await user.sees("4 / 5");
    await user.tile("8").click();
    await user.sees("Solved!");
    await user.presses("Undo");
    await user.sees("4 / 5");
  },
);

journey(
  "a script outlasts a reload and an example, and its audit is marked once it is edited",
  { fields: { view: "audit" } },
  async (user, page) => {
    await user.sees("Not admissible.");
    await user.field("script").fill("manhattan / 2");
    await user.sees("Out of date");
    await user.presses("Watch A* go wrong here");
    await user.sees(/more than the optimal/);
    await page.goBack();
    await page.reload();
    await user.presses("A constant");
    await user.presses("Undo");
    assert.equal(await user.field("script").inputValue(), "manhattan / 2");
  },
);

journey(
  "a board's distance goes as soon as the board does",
  { fields: NILSSON },
  async (user, page) => {
    await user.sees("5 moves from the goal");
    await user.field("size").fill("20x20");
    await user.presses("Scramble");
    await user.tile("399").waitFor();
    assert.doesNotMatch(await page.locator(".left").innerText(), /^5 moves/);
  },
);

journey(
  "the arrow keys step through a shared search, and slide no tile",
  { fields: { view: "search", ...NILSSON } },
  async (user, page) => {
    await user.sees("0 / 7");
    for (const key of ["Down", "Right", "Right", "Left"]) {
      await page.keyboard.press(`Arrow${key}`);
    }
    await user.sees("1 / 7");
    await page.getByLabel("Board: 2 8 3, 1 6 4, 7 Blank 5").waitFor();
  },
);

journey(
  "the first click after typing is not lost",
  { fields: { view: "search", ...NILSSON, weight: "1" } },
  async (user) => {
    await user.field("weight").fill("2");
    await user.presses("One step forward");
    await user.sees(/^1 \/ \d+/);
  },
);

journey(
  "a link with a bad goal keeps its board, and says what was wrong",
  { fields: { board: "1 2 3/4 5 6/7 0 8", goal: "1 1 1/2 3 4/5 6 0" } },
  async (user) => {
    await user.sees("tile 1 is repeated");
    await user.tile("8").click();
    await user.sees("Solved!");
  },
);

journey(
  "a click while the lab is down changes nothing, and hints are right afterwards",
  {
    fields: NILSSON,
    only: "served",
    expectedFault: /ERR_INTERNET_DISCONNECTED/,
  },
  async (user, page) => {
    await user.presses("Solve");
    await user.scrubsTo(2);
    await page.context().setOffline(true);
    await user.tile("2").click();
    await user.sees("The lab is not running");
    await page.context().setOffline(false);
    for (const left of ["2 moves from", "1 move from", "Solved!"]) {
      await user.followsHint();
      await user.sees(left);
    }
  },
);

journey(
  "a refusal is seen wherever the page is scrolled, and a view opens at its top",
  { fields: KORF, device: PHONE },
  async (user, page) => {
    await user.field("size").fill("999x2");
    await user.presses("Scramble");
    await user.seesInWindow(page.getByRole("alert").getByText("256"));
    await user.presses("Hardest 8-puzzle");
    await page.mouse.wheel(0, 2000);
    await user.presses("Search");
    await user.seesInWindow(user.field("algorithm"));
  },
);
