// One journey through the page, in Firefox.

import assert from "node:assert/strict";
import { test } from "node:test";

import { launchFirefox } from "./browsers.js";
import { NILSSON } from "./examples.js";
import { address, TIMEOUT_MS } from "./lab.js";

void test("the lab works in Firefox", async (context) => {
  const browser = await launchFirefox();
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(TIMEOUT_MS);
  /** @type {unknown[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));

  /** @param {string} selector */
  const click = (selector) => page.locator(selector).click();
  /** @param {string} text */
  const sees = (text) => page.waitForSelector(`::-p-text("${text}")`);

  const fields = new URLSearchParams({ ...NILSSON, lang: "en" });
  await page.setViewport({ width: 1440, height: 900 });
  await page.goto(`${address}#${fields.toString()}`);
  await click("#board ::-p-text(6)");
  await sees("4 moves from the goal");
  await click("#undo");
  await sees("5 moves from the goal");
  await click(".view .primary");
  await sees("5 / 5");

  await click("#to-search");
  await click("main.search [title='One step forward']");
  await sees("is taken from OPEN and expanded");

  await click("#to-audit");
  await sees("Not admissible.");

  await click("#to-play");
  await page.locator("main.play [name=size]").fill("6x6");
  await click("button::-p-text(Scramble)");
  await sees("Between");
  assert.deepEqual(faults, []);
});
