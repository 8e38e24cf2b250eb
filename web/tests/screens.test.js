// Every view on every screen. SCREENSHOTS=folder keeps a picture of each.

import assert from "node:assert/strict";
import { join } from "node:path";

import { NILSSON, PHONE } from "./examples.js";
import { journey } from "./lab.js";

/** Each view, and an element that it has once it has its answer. */
const VIEWS = [
  { view: "play", answer: ".left:has-text('5')" },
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
