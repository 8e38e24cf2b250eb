// Checks the page's layout and camera, which need no browser, at each step of a
// search.

import assert from "node:assert/strict";

import { sceneAt } from "../src/search/moment.js";
import { Camera } from "../src/tree/camera.js";
import { layOut } from "../src/tree/layout.js";
import { measureNodes } from "../src/tree/scene.js";

/** @import { Reply } from "../answers.js" */

/** The canvas on a phone and on a desktop. */
const VIEWPORTS = [
  { width: 325, height: 238 },
  { width: 690, height: 460 },
];
/** Each step lays out the whole tree, so only a sample of later ones is checked. */
const CHECKED_STEPS = 2000;
const LATER_INTERVAL = 41;
/** At this scale a tile's number is 9 pixels high. */
const READABLE_SCALE = 0.72;
/** The room that a node's labels take above and below its box. */
const LABEL_HEIGHT = 19;

/**
 * @param {string} replies The API's replies to a search.
 * @param {string} name
 */
export function assertFollowed(replies, name) {
  /** @type {unknown} */
  const parsed = JSON.parse(replies.trim().split("\n").at(-1) ?? "");
  const reply = /** @type {Reply} */ (parsed);
  assert.ok("answer" in reply && reply.answer.question === "search");
  const { account } = reply.answer.value;
  const { box, pitch } = measureNodes(account.nodes, account.cols);
  const camera = new Camera();
  camera.pitch = pitch;

  for (const [step, frame] of account.frames.entries()) {
    const isSkipped = step > CHECKED_STEPS && step % LATER_INTERVAL !== 0;
    if (frame.taken === null || isSkipped) continue;
    const scene = sceneAt(account, frame);
    const places = layOut(scene);
    for (const viewport of VIEWPORTS) {
      camera.viewport = viewport;
      camera.follow(scene, places);
      const { xs, ys, scale } = camera.project(places);
      const across = (box.width / 2) * scale;
      const down = (box.height / 2 + LABEL_HEIGHT) * scale;
      for (const id of [frame.taken, ...frame.successors]) {
        const isAcross = across <= xs[id] && xs[id] <= viewport.width - across;
        const isDown = down <= ys[id] && ys[id] <= viewport.height - down;
        const isReadable = scene.kinds[id] && scale >= READABLE_SCALE;
        assert.ok(isAcross && isDown && isReadable, `${name}, step ${step}`);
      }
    }
  }
}
