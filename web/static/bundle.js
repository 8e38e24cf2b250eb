// Puts the page, its worker, the program and the weights into dist/index.html.
// web/build.sh runs this, once it has built the program.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

const ROOT = resolve(import.meta.dirname, "../..");
const SOURCE = join(ROOT, "web/src");
const PROGRAM = "target/web/bindings/tilestar_wasm_bg.wasm";
const WEIGHTS = "crates/solver/src/anytime/learned/weights.bin";
/** So that it can be mailed, and put on any course site. */
const MAX_BYTES = 8_000_000;

/** It is shown until the page has started, and for good if it cannot. */
const LOADING =
  "Loading the lab… It needs JavaScript, and a browser from 2023 or later. " +
  "正在载入实验室……需要启用 JavaScript，并使用 2023 年以后的浏览器。";

/** @type {import("esbuild").Plugin} */
const workersInPlaceOfServer = {
  name: "carrier",
  setup(bundler) {
    const path = join(import.meta.dirname, "carrier.js");
    bundler.onResolve({ filter: /^\.\/carrier\.js$/ }, () => ({ path }));
  },
};

/**
 * One script with all that it imports. esbuild escapes what would end a
 * `script` element.
 * @param {string} path
 */
async function bundled(path) {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    minify: true,
    write: false,
    plugins: [workersInPlaceOfServer],
  });
  return outputFiles[0].text;
}

/** @param {string} path */
function payload(path) {
  const file = readFileSync(join(ROOT, path));
  return gzipSync(file, { level: 9 }).toString("base64");
}

/** @param {string} text */
function allowed(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const served = readFileSync(join(SOURCE, "index.html"), "utf8");
const sheets = served.matchAll(/<link rel="stylesheet" href="(.*?)"/g);
const style = Array.from(sheets, ([, path]) =>
  readFileSync(join(SOURCE, path), "utf8"),
).join("");
const icon = readFileSync(join(SOURCE, "icon.svg")).toString("base64");
const script = await bundled(join(SOURCE, "main.js"));
const worker = await bundled(join(import.meta.dirname, "worker.js"));

// Only the page's own script runs, and nothing can reach the network.
const policy = [
  "default-src 'none'",
  `script-src ${allowed(script)} 'wasm-unsafe-eval'`,
  `style-src ${allowed(style)}`,
  "worker-src blob:",
  "img-src blob: data:",
  "connect-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

// The weights come last, so that the page starts while they are arriving.
const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>tilestar</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<style>${style}</style>
</head>
<body>
<div id="lab"><p class="card">${LOADING}</p></div>
<script type="text/plain" id="worker">${worker}</script>
<script>${script}</script>
<script type="text/plain" id="program">${payload(PROGRAM)}</script>
<script type="text/plain" id="weights">${payload(WEIGHTS)}</script>
<template id="end"></template>
</body>
</html>
`;

const bytes = Buffer.byteLength(page);
if (bytes > MAX_BYTES) throw new Error(`the page has ${bytes} bytes`);
mkdirSync(join(ROOT, "dist"), { recursive: true });
writeFileSync(join(ROOT, "dist/index.html"), page);
console.log(`Wrote dist/index.html, of ${(bytes / 1e6).toFixed(1)} MB.`);
