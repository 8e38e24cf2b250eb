// The main journeys, in a real browser against the real server.
// SCREENSHOTS=folder keeps a picture of every view.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { journey, PROGRAM } from "./lab.js";

const NILSSON = { board: "2 8 3/1 6 4/7 0 5", goal: "spiral" };
const HARDEST = { board: "8 6 7/2 5 4/3 0 1" };
const KORF = { board: "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3", goal: "first" };
const PHONE = { hasTouch: true, viewport: { width: 375, height: 740 } };

journey("a pasted board gets the usual goal", {}, async (user) => {
  await user.loads(" 1  2  3  4\n 5  6  7  8\n 9    10 11\n13 14 15 12");
  await user.sees(/^3 moves from the goal/);
});

journey(
  "a player slides by mouse and keys, takes a hint, and a reload restores the board",
  { fields: NILSSON },
  async (user, page) => {
    await user.sees("5 moves from the goal");
    await user.presses("Hint");
    assert.equal(await page.locator("#board .marked").textContent(), "6");
    await page.locator("#board .marked").click();
    await user.sees("4 moves from the goal");
    await page.reload();
    await user.sees("4 moves from the goal");
    for (const key of ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"]) {
      await page.keyboard.press(key);
    }
    await user.sees("Solved!");
  },
);

/** @param {string} text Such as "Between 640 and 1,020 moves from the goal". */
function upperBound(text) {
  return Number(text.replaceAll(",", "").match(/and (\d+)/)?.[1]);
}

journey(
  "hints on a large board lead home, and its solution plays",
  {},
  async (user, page) => {
    const scramble = ["scramble", "--size", "10x10", "--seed", "1"];
    await user.loads(execFileSync(PROGRAM, scramble).toString());
    const movesLeft = page.locator(".left");
    await movesLeft.filter({ hasText: /^Between/ }).waitFor();
    for (let hints = 0; hints < 4; hints++) {
      const before = await movesLeft.innerText();
      await user.followsHint();
      await movesLeft.filter({ hasNotText: before }).waitFor();
      assert.ok(upperBound(await movesLeft.innerText()) < upperBound(before));
    }
    await user.presses("Solve");
    await user.sees("no solution has fewer than");
    await page.locator(".letters mark", { hasText: /[UDLR]/ }).waitFor();
  },
);

journey(
  "a tap slides a whole row on a phone",
  { fields: { board: "1 2 3/4 5 6/0 7 8" }, device: PHONE },
  async (user, page) => {
    await page.locator("#board").getByText("8").tap();
    await user.sees("Solved!");
  },
);

journey(
  "a swipe slides one tile, and is no click",
  { fields: { board: "1 2 3/4 5 6/0 7 8" } },
  async (user, page) => {
    await user.sees("2 moves from the goal");
    const tile = page.locator("#board").getByText("8");
    await tile.dragTo(tile, {
      sourcePosition: { x: 100, y: 50 },
      targetPosition: { x: 20, y: 50 },
    });
    await user.sees("1 move from the goal");
    // Actions keep their order, so this comes after any click.
    await page.keyboard.press("ArrowDown");
    await page.waitForURL(/board=1\+2\+3\/4\+0\+6\/7\+5\+8/);
  },
);

journey(
  "boards are pasted, rearranged and scrambled, and goals chosen and edited",
  { fields: NILSSON },
  async (user, page) => {
    await user.loads("int a[3][3] = {{1,2,3},{4,5,6},{7,7,0}};");
    await user.sees("tile 7 is repeated");
    await user.loads("初始状态：\n4,1,2\n7,5,3\n,8,6");
    await user.sees("It can reach:");
    await user.presses("Blank last");
    await user.sees("6 moves from the goal");

    await user.presses("Rearrange");
    for (const tile of ["4", "1"]) {
      await page.locator("#board").getByText(tile).click();
    }
    await page.locator(".pill.bad").waitFor();
    for (const tile of ["4", "1"]) {
      await page.locator(".goal").getByText(tile, { exact: true }).click();
    }
    await user.sees("6 moves from the goal");
    assert.equal(await user.field("goal").inputValue(), "custom");

    await user.field("size").fill("3x5");
    await page.keyboard.press("Enter");
    await page.locator("#board").getByText("14").waitFor();
    await page.locator(".pill.good").waitFor();
  },
);

journey(
  "a solution plays back under a scrubber, and play goes on from any point of it",
  {},
  async (user, page) => {
    await user.presses("Korf's first 15-puzzle");
    await user.sees("57 moves from the goal");
    await user.presses("Solve");
    await user.sees("57 moves, optimal.");
    await user.scrubsTo(57);
    assert.equal(await page.locator("#board .home").count(), 16);
    assert.match(await user.downloads("solution", "SVG"), /<animateTransform/);
    await user.presses("One step back");
    await user.followsHint();
    await user.sees("Solved!");
  },
);

journey(
  "a search is stepped through, with its lists, its nodes and its downloads",
  { fields: { view: "search", ...NILSSON } },
  async (user, page) => {
    const valuesInOpen = () => page.locator(".list.open b").allTextContents();
    await user.presses("One step forward");
    await user.sees("S0 (f = 4) is expanded: S1, S2, S3 join OPEN.");
    assert.deepEqual(await valuesInOpen(), ["4", "6", "6"]);
    const closed = await page.locator(".list.closed button").allTextContents();
    assert.deepEqual(closed, ["S04"]);

    await user.presses("Next f");
    await user.sees("S4 (f = 5) is expanded");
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
    await page.keyboard.press("ArrowDown");
    await page.waitForURL(/board=14\+13\+15\+7\/11\+0/);
    await user.presses("Cancel");
    await user.sees("Cancelled.");
  },
);

journey(
  "an audit leads to the search that goes wrong",
  { fields: { view: "audit", board: "1 2 3/4 5 6/7 0 8" } },
  async (user, page) => {
    await user.sees("Not admissible.");
    const plot = await user.downloads("audit", "SVG");
    assert.match(plot, /against the true distance/);
    await user.presses("Watch A* go wrong here");
    await user.sees("12 moves: 2 more than the optimal 10.");

    await page.goBack();
    await page.locator("main.audit").waitFor();
    await user.field("script").fill("loop { }");
    await page.locator("main").getByRole("button", { name: "Audit" }).click();
    await user.sees("did not finish");
  },
);

journey(
  "an audit's example sets the rules under which it goes wrong",
  {
    fields: {
      view: "audit",
      script: "pairwise_conflict",
      ties: "oldest",
      duplicates: "keep",
    },
  },
  async (user) => {
    await user.presses("Watch A* go wrong here");
    await user.sees(/2 more than the optimal/);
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
    await user.sees(/a cheaper path reopens S\d+/);
  },
);

journey(
  "what users type stays text in the page and in its downloads",
  {
    fields: {
      view: "compare",
      on: "board",
      heuristics: "script",
      // A spreadsheet would take a cell that starts with - for a formula.
      script: '-0 * "<img src=x onerror=alert(1)>".len() + manhattan',
    },
  },
  async (user, page) => {
    await user.sees("<img src=x");
    assert.equal(await page.locator("img[src=x]").count(), 0);
    assert.match(await user.downloads("comparison", "SVG"), /&lt;img src=x/);
    assert.match(await user.downloads("table", "CSV"), /,"'-0 \* ""<img/);
  },
);

/** Each view, and an element that it has once it has its answer. */
const VIEWS = [
  { view: "play", answer: ".left:not(:empty)" },
  { view: "search", answer: ".tree" },
  { view: "audit", answer: ".chart" },
  { view: "compare", answer: ".chart" },
];

const SCREENS = /** @type {const} */ ([
  { lang: "en", locale: "en-GB", width: 1440, theme: "light" },
  { lang: "zh", locale: "zh-CN", width: 1440, theme: "dark" },
  { lang: "en", locale: "en-GB", width: 375, theme: "dark" },
  { lang: "zh", locale: "zh-CN", width: 375, theme: "light" },
]);

for (const { lang, locale, width, theme } of SCREENS) {
  const viewport = { width, height: 900 };
  journey(
    `every view fits ${width} pixels, in ${lang} and ${theme}`,
    { fields: NILSSON, device: { viewport, locale, colorScheme: theme } },
    async (user, page) => {
      for (const { view, answer } of VIEWS) {
        await page.locator(`#to-${view}`).click();
        await page.locator(`main.${view} ${answer}`).waitFor();
        if (view === "play") {
          await page.locator(".view .primary").click();
          await user.scrubsTo(2);
        }
        if (view === "search") await user.scrubsTo(7);

        const found = await page.locator("html").evaluate((root) => ({
          width: root.scrollWidth,
          lang: root.getAttribute("lang"),
          theme: root.dataset.theme,
        }));
        assert.deepEqual(found, { width, lang, theme }, view);
        if (process.env.SCREENSHOTS) {
          await page.screenshot({
            path: join(process.env.SCREENSHOTS, `${view}-${lang}-${width}.png`),
            fullPage: width === PHONE.viewport.width,
            animations: "disabled",
          });
        }
      }
    },
  );
}

journey(
  "a player's moves are reviewed, also after a reload",
  { fields: { board: "1 2 3/4 5 6/0 7 8" } },
  async (user, page) => {
    for (const tile of ["7", "5", "5", "8"]) {
      await page.locator("#board").getByText(tile).click();
    }
    await user.sees("Solved!");
    await page.reload();
    await user.presses("Review my moves");
    await user.sees("You have made 4 moves");
    await user.sees("Move 2 is the only one that loses ground.");
  },
);
