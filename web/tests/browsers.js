// Finds the browsers that the tests drive.

import { execFileSync } from "node:child_process";

import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

/** @param {string[]} [args] */
export function launchChromium(args) {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium");
  return chromium.launch({ executablePath, args });
}

/** Playwright drives only its own build of Firefox, so this is Puppeteer's. */
export function launchFirefox() {
  const executablePath = process.env.FIREFOX ?? onPath("firefox-esr");
  return puppeteer.launch({ browser: "firefox", executablePath });
}

/** @param {string} program */
function onPath(program) {
  return execFileSync("which", [program]).toString().trim();
}
