// The main journeys, in a real browser against the real server. SCREENSHOTS=folder keeps a picture of every view.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";

import { chromium } from "playwright-core";

const program =
  process.env.TILESTAR ??
  resolve(import.meta.dirname, "../..", process.env.CARGO_TARGET_DIR ?? "target", "debug/tilestar");
const cache = mkdtempSync(join(tmpdir(), "tilestar-"));
let server, address, browser;

before(async () => {
  server = spawn(program, ["lab", "--port", "0", "--no-open"], {
    env: { ...process.env, TILESTAR_CACHE: cache },
    stdio: ["ignore", "pipe", "ignore"],
  });
  [address] = await once(createInterface(server.stdout), "line");
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  await browser?.close();
  server.kill();
  rmSync(cache, { recursive: true });
});

/** A test with a page at this state. It fails on any error in the page, and on any request to elsewhere. */
function journey(name, fields, body, options = {}) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en-GB", ...options });
    const faults = [];
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) =>
        /^(data|blob):/.test(request.url()) || request.url().startsWith(address) || faults.push(request.url()),
    );
    await page.goto(`${address}#${new URLSearchParams(fields)}`);
    const sees = (text) => page.getByText(text).first().waitFor();
    const press = (name) => page.getByRole("button", { name, exact: true }).first().click();
    const download = async (file, format) => {
      const [saved] = await Promise.all([
        page.waitForEvent("download"),
        page.locator(`[data-name=${file}]`).getByText(format).first().click(),
      ]);
      return readFileSync(await saved.path());
    };
    await body({ page, sees, press, download });
    await page.close();
    assert.deepEqual(faults, []);
  });
}

const NILSSON = { board: "2 8 3/1 6 4/7 0 5", goal: "spiral" };

journey("a pasted board gets the usual goal", {}, async ({ page, sees, press }) => {
  await page.locator("[name=board]").fill(" 1  2  3  4\n 5  6  7  8\n 9    10 11\n13 14 15 12");
  await press("Load");
  await sees(/^3 moves from the goal/);
});

journey(
  "a player slides by mouse and keys, takes a hint, and a reload restores the board",
  NILSSON,
  async ({ page, sees, press }) => {
    await sees("5 moves from the goal");
    await press("Hint");
    assert.equal(await page.locator("#board .marked").textContent(), "6");
    await page.locator("#board .marked").click();
    await sees("4 moves from the goal");
    await page.reload();
    await sees("4 moves from the goal");
    for (const key of ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
    await sees("Solved!");
  },
);

journey("hints on a large board lead home, and its solution plays", {}, async ({ page, sees, press }) => {
  const board = execFileSync(program, ["scramble", "--size", "10x10", "--seed", "1"]).toString();
  await page.locator("[name=board]").fill(board);
  await press("Load");
  const most = async () => Number((await page.locator(".left").textContent()).replace(",", "").match(/\d+/g)[1]);
  await page.locator(".left", { hasText: /\d\D+\d{3}/ }).waitFor();
  for (let hints = 0; hints < 4; hints++) {
    const [before, text] = [await most(), await page.locator(".left").textContent()];
    await press("Hint");
    await page.locator("#board .marked").click();
    await page.locator(".left", { hasNotText: text }).waitFor();
    assert.ok((await most()) < before);
  }
  await press("Solve");
  await sees("no solution has fewer than");
  await page.locator(".letters mark", { hasText: /[UDLR]/ }).waitFor();
});

journey(
  "a tap slides a whole row on a phone",
  { board: "1 2 3/4 5 6/0 7 8", goal: "last" },
  async ({ page, sees }) => {
    await page.locator("#board").getByText("8").tap();
    await sees("Solved!");
  },
  { hasTouch: true, viewport: { width: 375, height: 740 } },
);

journey(
  "boards are pasted, rearranged and scrambled, and goals chosen and edited",
  NILSSON,
  async ({ page, sees, press }) => {
    await page.locator("[name=board]").fill("int a[3][3] = {{1,2,3},{4,5,6},{7,7,0}};");
    await press("Load");
    await sees("tile 7 is repeated");
    await page.locator("[name=board]").fill("初始状态：\n4,1,2\n7,5,3\n,8,6");
    await press("Load");
    await sees("It can reach:");
    await press("Blank last");
    await sees("6 moves from the goal");
    await press("Rearrange");
    for (const tile of ["4", "1"]) await page.locator("#board").getByText(tile).click();
    await page.locator(".pill.bad").waitFor();
    for (const tile of ["4", "1"]) await page.locator(".goal").getByText(tile, { exact: true }).click();
    await sees("6 moves from the goal");
    assert.equal(await page.locator("[name=goal]").inputValue(), "custom");
    await page.locator("[name=size]").fill("3x5");
    await page.keyboard.press("Enter");
    await page.locator("#board").getByText("14").waitFor();
    await page.locator(".pill.good").waitFor();
  },
);

journey(
  "a solution plays back under a scrubber, and play goes on from any point of it",
  {},
  async ({ page, sees, press, download }) => {
    await press("Korf's first 15-puzzle");
    await sees("57 moves from the goal");
    await press("Solve");
    await sees("57 moves, optimal.");
    await page.getByRole("slider").fill("57");
    assert.equal(await page.locator("#board .home").count(), 16);
    assert.match(String(await download("solution", "SVG")), /<animateTransform/);
    await press("One step back");
    await press("Hint");
    await page.locator("#board .marked").click();
    await sees("Solved!");
  },
);

journey(
  "a search is stepped through, with its lists, its nodes and its downloads",
  { view: "search", ...NILSSON },
  async ({ page, sees, press, download }) => {
    const lists = async () =>
      Promise.all([".list.open b", ".list.closed button"].map((items) => page.locator(items).allTextContents()));
    await press("One step forward");
    await sees("S0 (f = 4) is expanded: S1, S2, S3 join OPEN.");
    assert.deepEqual(await lists(), [["4", "6", "6"], ["S04"]]);
    await press("Next f");
    await sees("S4 (f = 5) is expanded");
    await page.waitForURL(/step=3/);
    await page.reload();
    await press("One step back");
    assert.deepEqual((await lists())[0], ["5", "5", "6", "6", "6"]);
    await page.locator(".list.open button").first().click();
    await sees("g = 2, h = 3, f = 5");
    await sees("Path: UL");
    await page.getByLabel("Solution only").check();
    await sees("it is the goal");
    assert.match(String(await download("graph", "SVG")), /A\* with h = misplaced/);
    assert.equal(String((await download("graph", "PNG")).subarray(1, 4)), "PNG");
    assert.match(String(await download("trace", "CSV")), /step,open,closed/);
    await page.locator("[name=algorithm]").selectOption("idastar");
    await sees("IDA* with h = misplaced");
    await page.locator(".list.open").getByText("Stack").waitFor();
  },
);

journey(
  "a long search says that only a part is shown, and its nodes can be clicked",
  { view: "search", board: "8 6 7/2 5 4/3 0 1", goal: "last" },
  async ({ page, sees }) => {
    await sees(/Only the first [\d,]+ of [\d,]+ steps/);
    await sees("31 moves, optimal.");
    const canvas = page.locator(".tree canvas");
    await canvas.click({ position: { x: (await canvas.boundingBox()).width / 2, y: 105 } });
    await sees("g = 0, h = 7, f = 7");
  },
);

journey(
  "a heavy request leaves the page free, and can be cancelled",
  { view: "search", board: "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3", goal: "first", algorithm: "iddfs" },
  async ({ page, sees, press }) => {
    await sees("Working…");
    await page.keyboard.press("ArrowDown");
    await page.waitForURL(/board=14\+13\+15\+7\/11\+0/);
    await press("Cancel");
    await sees("Cancelled.");
  },
);

journey(
  "an audit leads to the search that goes wrong",
  { view: "audit", goal: "last", board: "1 2 3/4 5 6/7 0 8" },
  async ({ page, sees, press, download }) => {
    await sees("Not admissible.");
    assert.match(String(await download("audit", "SVG")), /against the true distance/);
    await press("Watch A* go wrong here");
    await sees("12 moves: 2 more than the optimal 10.");
    await page.goBack();
    await page.locator("[name=script]").fill("loop { }");
    await page.locator("main").getByRole("button", { name: "Audit" }).click();
    await sees("did not finish");
  },
);

journey(
  "an audit's example sets the rules under which it goes wrong",
  { view: "audit", goal: "last", script: "pairwise_conflict", ties: "oldest", duplicates: "keep" },
  async ({ sees, press }) => {
    await press("Watch A* go wrong here");
    await sees(/2 more than the optimal/);
  },
);

journey(
  "a reopened node is shown as reopened",
  { view: "search", board: "8 6 7/2 5 4/3 0 1", heuristic: "manhattan", weight: "3" },
  async ({ page, sees }) => {
    await sees("CLOSED until reopened");
    const slider = page.getByRole("slider").first();
    for (let step = 1; (await page.locator(".list.open .reopened").count()) === 0; step++)
      await slider.fill(String(step));
    await sees(/a cheaper path reopens S\d+/);
  },
);

const markup = '0 * "<img src=x onerror=alert(1)>".len() + manhattan';
journey(
  "what users type stays text in the page and in its downloads",
  { view: "compare", on: "board", heuristics: "script", script: `-${markup}` },
  async ({ page, sees, download }) => {
    await sees("<img src=x");
    assert.equal(await page.locator("img[src=x]").count(), 0);
    assert.match(String(await download("comparison", "SVG")), /&lt;img src=x/);
    assert.match(String(await download("table", "CSV")), /,"'-0 \* ""<img/);
  },
);

for (const [lang, width, theme] of [
  ["en", 1440, "light"],
  ["zh", 1440, "dark"],
  ["en", 375, "dark"],
  ["zh", 375, "light"],
]) {
  journey(
    `every view fits ${width} pixels, in ${lang} and ${theme}`,
    NILSSON,
    async ({ page }) => {
      for (const [view, ready] of [
        ["play", ".left:not(:empty)"],
        ["search", ".tree"],
        ["audit", ".chart"],
        ["compare", ".chart"],
      ]) {
        await page.locator(`#to-${view}`).click();
        await page.locator(`main.${view} ${ready}`).waitFor();
        if (view === "play") await page.locator(".view .primary").click();
        if (view === "play" || view === "search") await page.getByRole("slider").fill(view === "play" ? "2" : "7");
        const found = await page.evaluate(() => [
          document.documentElement.scrollWidth,
          document.documentElement.lang,
          document.documentElement.dataset.theme,
        ]);
        assert.deepEqual(found, [width, lang, theme], view);
        if (process.env.SCREENSHOTS)
          await page.screenshot({
            path: join(process.env.SCREENSHOTS, `${view}-${lang}-${width}.png`),
            fullPage: width < 500,
            animations: "disabled",
          });
      }
    },
    { viewport: { width, height: 900 }, locale: lang === "zh" ? "zh-CN" : "en-GB", colorScheme: theme },
  );
}
