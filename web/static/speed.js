// Times the static page in Chromium beside the native server on one thread.
// Build both first: web/build.sh, and cargo build --release.
//
// Each round has a new page and a new server with an empty cache. A time runs
// from the question until its answer's text has arrived.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { launchChromium } from "../tests/browsers.js";

/** @import { Browser } from "playwright-core" */
/** @import { Fields } from "../src/transport.js" */

/** @typedef {{ question: string, fields: Fields }} Job */

const ROOT = resolve(import.meta.dirname, "../..");
const PROGRAM = process.env.TILESTAR ?? join(ROOT, "target/release/tilestar");
const PAGE = pathToFileURL(process.argv[2] ?? join(ROOT, "dist/index.html"));
const ROUNDS = Number(process.env.ROUNDS ?? 40);
/** A user looks at the page for at least this long before asking for more. */
const SETTLING_MS = 1000;

const HARDEST = "8 6 7/2 5 4/3 0 1";

/** @type {Record<string, (round: number) => Job>} */
const JOBS = {
  "A first uniform 4x4": (round) => {
    const scramble = ["scramble", "--size", "4x4", "--seed", `${round}`];
    const board = execFileSync(PROGRAM, scramble).toString().trim();
    return { question: "solve", fields: { board, solve: "1" } };
  },
  "A traced A*": () => ({
    question: "search",
    fields: { view: "search", board: HARDEST, heuristic: "manhattan" },
  }),
  "A 3x3 audit": () => ({
    question: "audit",
    fields: { view: "audit", board: HARDEST, script: "2 * manhattan" },
  }),
};

/** @param {Job} job */
async function timeNative({ question, fields }) {
  const cache = mkdtempSync(join(tmpdir(), "tilestar-"));
  const words = ["lab", "--port", "0", "--no-open", "--threads", "1"];
  const env = { ...process.env, TILESTAR_CACHE: cache };
  const server = spawn(PROGRAM, words, { env });
  const address = String(await once(server.stdout, "data")).trim();
  /** @param {string} name */
  async function ask(name) {
    const request = { method: "POST", body: JSON.stringify(fields) };
    await (await fetch(`${address}api/${name}`, request)).text();
  }
  await ask("words");
  const start = performance.now();
  await ask(question);
  const time = performance.now() - start;
  server.kill();
  await once(server, "exit");
  rmSync(cache, { recursive: true });
  return time;
}

/**
 * This runs in the page, and logs how long the next such question takes.
 * @param {string} question
 */
function logTimeOf(question) {
  // eslint-disable-next-line @typescript-eslint/unbound-method
  const post = Worker.prototype.postMessage;
  /** @param {{ question?: string }} message */
  Worker.prototype.postMessage = function (message) {
    const start = performance.now();
    /** @param {MessageEvent<{ kind?: string }>} reply */
    const log = ({ data }) => {
      if (data.kind === "done") console.log(performance.now() - start);
    };
    if (message.question === question) this.addEventListener("message", log);
    post.call(this, message);
  };
}

/**
 * @param {Job} job
 * @param {Browser} browser
 */
async function timeStatic({ question, fields }, browser) {
  const page = await browser.newPage();
  await page.goto(PAGE.href);
  await page.locator(".left", { hasText: "8" }).waitFor();
  await page.waitForTimeout(SETTLING_MS);
  await page.evaluate(logTimeOf, question);
  const logged = page.waitForEvent("console");
  await page.goto(`${PAGE.href}#${new URLSearchParams(fields).toString()}`);
  const time = Number((await logged).text());
  await page.close();
  return time;
}

/** @type {Record<string, (times: number[]) => number>} */
const AVERAGES = {
  mean: (times) => times.reduce((sum, time) => sum + time) / times.length,
  median: (times) => times.toSorted((a, b) => a - b)[times.length >> 1],
};

const browser = await launchChromium();
for (const [name, makeJob] of Object.entries(JOBS)) {
  if (!name.includes(process.env.JOB ?? "")) continue;
  const nativeTimes = [];
  const browserTimes = [];
  for (let round = 1; round <= ROUNDS; round++) {
    const job = makeJob(round);
    nativeTimes.push(await timeNative(job));
    browserTimes.push(await timeStatic(job, browser));
  }
  for (const [kind, average] of Object.entries(AVERAGES)) {
    const native = average(nativeTimes);
    const inBrowser = average(browserTimes);
    const times = `${native.toFixed(1)} ms native, ${inBrowser.toFixed(1)} ms in Chromium`;
    console.log(
      `${name}, ${kind}: ${times}, ${(inBrowser / native).toFixed(1)}x`,
    );
  }
}
await browser.close();
