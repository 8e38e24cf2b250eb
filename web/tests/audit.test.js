// Auditing a heuristic.

import assert from "node:assert/strict";

import { journey } from "./lab.js";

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
