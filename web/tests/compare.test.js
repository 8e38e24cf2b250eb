// Comparing algorithms and heuristics.

import assert from "node:assert/strict";

import { journey } from "./lab.js";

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
