// Watching a search.

import assert from "node:assert/strict";

import { HARDEST, KORF, NILSSON } from "./examples.js";
import { journey } from "./lab.js";

journey(
  "a search is stepped through, with its lists, its nodes and its downloads",
  { fields: { view: "search", ...NILSSON } },
  async (user, page) => {
    const valuesInOpen = () => page.locator(".list.open b").allTextContents();
    await user.presses("One step forward");
    await user.sees("S0 (f = 4) is taken from OPEN and expanded. S1, S2, S3 join OPEN.");
    assert.deepEqual(await valuesInOpen(), ["4", "6", "6"]);
    const closed = await page.locator(".list.closed button").allTextContents();
    assert.deepEqual(closed, ["S04"]);

    await user.presses("Next f");
    await user.sees("S4 (f = 5) is taken");
    await page.waitForURL(/step=3/);
    await page.reload();
    await user.presses("One step back");
    assert.deepEqual(await valuesInOpen(), ["5", "5", "6", "6", "6"]);

    await page.locator(".list.open button").first().click();
    await user.sees("g = 2, h = 3, f = 5");
    await user.sees("Path: UL");
    await page.getByLabel("Solution only").check();
    await user.sees("it is the goal");

    assert.match(
      await user.downloads("graph", "SVG"),
      /A\* with h = misplaced/,
    );
    assert.match(await user.downloads("graph", "PNG"), /^.PNG/);
    assert.match(await user.downloads("trace", "CSV"), /step,open,closed/);

    await user.field("algorithm").selectOption("idastar");
    await user.sees("IDA* with h = misplaced");
    await page.locator(".list.open").getByText("Stack").waitFor();
  },
);

journey(
  "a search shows the rules that affect it, and refuses a bad one by its label",
  { fields: { view: "search", ...NILSSON, algorithm: "beam", width: "0" } },
  async (user, page) => {
    const shownRules = async () => {
      const controls = await page.locator(".rules [name]:visible").all();
      return Promise.all(controls.map((rule) => rule.getAttribute("name")));
    };
    await user.sees("“Beam width” cannot be '0'.");
    assert.equal(await user.field("width").getAttribute("placeholder"), "100");
    const common = ["order", "goal-test", "duplicates", "depth-limit"];
    assert.deepEqual(
      new Set(await shownRules()),
      new Set([...common, "ties", "width"]),
    );

    await user.field("width").fill("2");
    await user.field("algorithm").selectOption("bfs");
    assert.deepEqual(await shownRules(), [...common, "keep-going"]);
    await user.field("keep-going").check();
    assert.deepEqual(await shownRules(), [...common, "keep-going", "patience"]);
    await user.sees("5 moves, optimal.");
  },
);

journey(
  "a long search says that only a part is shown, and its nodes can be clicked",
  { fields: { view: "search", ...HARDEST } },
  async (user, page) => {
    await user.sees(/Only the first [\d,]+ of [\d,]+ steps/);
    await user.sees("31 moves, optimal.");
    const canvas = page.locator(".tree canvas");
    const width = await canvas.evaluate((element) => element.clientWidth);
    // The root is alone at the top, in the middle.
    await canvas.click({ position: { x: width / 2, y: 105 } });
    await user.sees("g = 0, h = 7, f = 7");
  },
);

journey(
  "a heavy request leaves the page free, and can be cancelled",
  { fields: { view: "search", ...KORF, algorithm: "iddfs" } },
  async (user, page) => {
    await user.sees("Working…");
    await user.tile("12").click();
    await page.waitForURL(/board=14\+13\+15\+7\/11\+0/);
    await user.presses("Cancel");
    await user.sees("Cancelled.");
  },
);

journey(
  "a reopened node is shown as reopened",
  {
    fields: { view: "search", ...HARDEST, heuristic: "manhattan", weight: "3" },
  },
  async (user, page) => {
    await user.sees("CLOSED until reopened");
    const reopened = page.locator(".list.open .reopened");
    for (let step = 1; (await reopened.count()) === 0; step++) {
      await user.scrubsTo(step);
    }
    await user.sees(/A cheaper path reopens S\d+/);
  },
);
