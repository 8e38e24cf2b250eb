// Runs journeys in a real browser, against the real server or, with PAGE=static,
// against dist/index.html opened from disk.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { launchChromium } from "./browsers.js";

/** @import { ChildProcess } from "node:child_process" */
/** @import { Readable } from "node:stream" */
/** @import { Browser, BrowserContextOptions, Locator, Page } from "playwright-core" */

const ROOT = resolve(import.meta.dirname, "../..");
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const PROGRAM = process.env.TILESTAR ?? join(TARGET, "debug/tilestar");

export const STATIC_PAGE = join(ROOT, "dist/index.html");
const FORM = process.env.PAGE === "static" ? "static" : "served";

/** @type {BrowserContextOptions} */
const DESKTOP = { viewport: { width: 1440, height: 900 }, locale: "en-GB" };
/** This only ends a journey that is stuck, so it is long for a busy machine. */
export const TIMEOUT_MS = Number(process.env.TIMEOUT_MS ?? 60_000);
const POLL_MS = 50;

const cache = mkdtempSync(join(tmpdir(), "tilestar-"));
/** @type {ChildProcess | undefined} */
let server;
/**
 * The browsers that have been started, by the functions that start them.
 * @type {Map<() => Promise<Browser>, Browser>}
 */
const browsers = new Map();
/** The page's, once the tests have begun. */
export let address = "";

before(async () => {
  address = FORM === "static" ? pathToFileURL(STATIC_PAGE).href : await serve();
});

/** Starts the server, and returns its address. */
function serve() {
  const started = spawn(PROGRAM, ["lab", "--port", "0", "--no-open"], {
    env: { ...process.env, TILESTAR_CACHE: cache },
    stdio: ["ignore", "pipe", "ignore"],
  });
  server = started;
  return firstLine(started.stdout);
}

after(async () => {
  for (const browser of browsers.values()) await browser.close();
  server?.kill();
  rmSync(cache, { recursive: true });
});

/** @param {Readable} output */
async function firstLine(output) {
  for await (const line of createInterface(output)) return line;
  throw new Error("the server printed no address");
}

/**
 * What the command prints.
 * @param {string[]} words
 */
export function run(words) {
  const env = { ...process.env, TILESTAR_CACHE: cache, LANG: "en" };
  return execFileSync(PROGRAM, words, { env }).toString();
}

/** What a journey does with the page. */
class User {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string | RegExp} text */
  async sees(text) {
    await this.page.getByText(text).first().waitFor();
  }

  /**
   * Waits until all of an element is in the window.
   * @param {Locator} element
   */
  async seesInWindow(element) {
    const window = this.page.viewportSize() ?? assert.fail();
    for (let waited = 0; waited < TIMEOUT_MS; waited += POLL_MS) {
      const box = await element.boundingBox();
      const isAcross = box && box.x >= 0 && box.x + box.width <= window.width;
      if (isAcross && box.y >= 0 && box.y + box.height <= window.height) return;
      await this.page.waitForTimeout(POLL_MS);
    }
    assert.fail(`${String(element)} is not in the window`);
  }

  /** @param {string} number */
  tile(number) {
    return this.page.locator("#board .tile").getByText(number, { exact: true });
  }

  /**
   * @param {string} tile
   * @param {string} onto
   */
  async drags(tile, onto) {
    await this.tile(tile).dragTo(this.tile(onto), { force: true });
  }

  /** @param {string} name */
  async presses(name) {
    await this.page.getByRole("button", { name, exact: true }).first().click();
  }

  /** @param {string} name */
  field(name) {
    return this.page.locator(`[name=${name}]`);
  }

  /** @param {string} board */
  async loads(board) {
    await this.field("board").fill(board);
    await this.presses("Load");
  }

  async followsHint() {
    await this.presses("Hint");
    await this.page.locator("#board .marked").click();
  }

  /** @param {number} step */
  async scrubsTo(step) {
    await this.page.getByRole("slider").fill(String(step));
  }

  /**
   * @param {string} file
   * @param {string} format The label of its button.
   */
  async downloads(file, format) {
    const download = this.page.waitForEvent("download");
    const buttons = this.page.locator(`[data-name=${file}]`);
    await buttons.getByText(format).first().click();
    return readFileSync(await (await download).path(), "utf8");
  }
}

/**
 * A test with the page. It fails on any error in the page, and on any request
 * to elsewhere.
 * @param {string} name
 * @param {object} start
 * @param {Record<string, string>} [start.fields] The state in the address.
 * @param {BrowserContextOptions} [start.device]
 * @param {"served" | "static"} [start.only] The one form that it concerns.
 * @param {() => Promise<Browser>} [start.launch] Starts its browser.
 * @param {RegExp} [start.expectedFault] An error that the journey causes.
 * @param {(user: User, page: Page) => Promise<void>} body
 */
export function journey(name, start, body) {
  const {
    fields,
    device,
    only,
    expectedFault,
    launch = launchChromium,
  } = start;
  if (only && only !== FORM) return;
  void test(name, async () => {
    const browser = browsers.get(launch) ?? (await launch());
    browsers.set(launch, browser);
    const page = await browser.newPage({ ...DESKTOP, ...device });
    page.setDefaultTimeout(TIMEOUT_MS);
    const faults = collectFaults(page);
    await page.goto(`${address}#${new URLSearchParams(fields).toString()}`);
    try {
      await body(new User(page), page);
    } finally {
      await page.close();
      const unexpected = faults.filter((fault) => !expectedFault?.test(fault));
      assert.deepEqual(unexpected, []);
    }
  });
}

/** @param {Page} page */
function collectFaults(page) {
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error") faults.push(message.text());
  });
  page.on("request", (request) => {
    const url = request.url();
    const isOwn = [address, "data:", "blob:"].some((own) =>
      url.startsWith(own),
    );
    if (!isOwn) faults.push(url);
  });
  return faults;
}
