// What only the static page has to do. Every other journey runs against it too.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

import { launchChromium } from "./browsers.js";
import { HARDEST, KORF } from "./examples.js";
import { journey, STATIC_PAGE } from "./lab.js";

/** @import { AddressInfo } from "node:net" */

journey(
  "on a course site the page starts before its weights arrive, and asks for nothing else",
  { only: "static", expectedFault: /course\/week-3/ },
  async (user, page) => {
    const file = readFileSync(STATIC_PAGE);
    const cut = file.indexOf('id="weights"') + 1000;
    /** @type {(string | undefined)[]} */
    const requests = [];
    let sendRest = () => {};
    const site = createServer((request, response) => {
      requests.push(request.url);
      response.writeHead(200, { "content-type": "text/html" });
      response.write(file.subarray(0, cut));
      sendRest = () => response.end(file.subarray(cut));
    });
    await once(site.listen(0, "127.0.0.1"), "listening");
    try {
      const { port } = /** @type {AddressInfo} */ (site.address());
      const address = `http://127.0.0.1:${port}/course/week-3/lab.html`;
      await page.goto(address, { waitUntil: "commit" });
      await user.sees("8 moves from the goal");
      await user.field("size").fill("5x5");
      await user.presses("Scramble");
      await user.tile("24").waitFor();
      sendRest();
      await user.sees(/^Between \d+ and \d+ moves/);
      assert.deepEqual(requests, ["/course/week-3/lab.html"]);
    } finally {
      site.close();
      site.closeAllConnections();
    }
  },
);

journey(
  "Cancel ends the work",
  { only: "static", fields: { view: "search", ...KORF, algorithm: "iddfs" } },
  async (user, page) => {
    await user.sees("Working…");
    // Only a worker that is busy until it is ended fails to answer.
    let isAnyEnded = false;
    for (let tries = 0; !isAnyEnded; tries++) {
      // At first the work may not have begun.
      assert.ok(tries < 3);
      const asked = page.workers().map((worker) => worker.evaluate("1"));
      const answers = Promise.allSettled(asked);
      await user.presses("Cancel");
      isAnyEnded = (await answers).some(({ status }) => status === "rejected");
      if (!isAnyEnded) await user.presses("Try again");
    }
    await user.presses("Nilsson's example");
    await user.sees("5 moves, optimal.");
  },
);

/** 160 pages of 64 KiB are enough for a small search, and not for a large one. */
const launchWithLittleMemory = () =>
  launchChromium(["--js-flags=--wasm-max-mem-pages=160"]);

journey(
  "running out of memory gets a message, and the page goes on",
  {
    only: "static",
    launch: launchWithLittleMemory,
    fields: { view: "search", ...HARDEST },
  },
  async (user) => {
    await user.sees("no more memory");

    await user.presses("Nilsson's example");
    await user.sees("5 moves, optimal.");
  },
);

journey(
  "a link's script that recurses without end is only refused",
  {
    fields: {
      view: "search",
      ...HARDEST,
      heuristic: "script",
      script: "fn deep(n) { deep(n + 1) + 1 } fn h(board, goal) { deep(0) }",
    },
  },
  async (user, page) => {
    const message = await page.locator(".error").innerText();
    assert.doesNotMatch(message, /browser/);
    await user.field("heuristic").selectOption("manhattan");
    await user.sees("31 moves, optimal.");
  },
);
