// Runs Rust, one question at a time, off the page's thread.

import start, {
  Lab,
  needsWeights,
  provideWeights,
} from "../../target/web/bindings/tilestar_wasm.js";

/** @import { FromWorker, ToWorker } from "./messages.js" */

/** @type {Promise<{ lab: Lab, memory: WebAssembly.Memory }>} */
let started;
let hasWeights = false;
/** @type {(file: ArrayBuffer) => void} */
let takeWeights;

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ event) => {
  const message = event.data;
  if (message.kind === "start") {
    started = startLab(message.program);
  } else if (message.kind === "weights") {
    takeWeights(message.file);
  } else {
    // Rust ends like this when it gets no more memory. The page then replaces
    // the worker.
    answer(message).catch(() => post({ kind: "crashed" }));
  }
});

/** @param {WebAssembly.Module} program */
async function startLab(program) {
  const { memory } = await start({ module_or_path: program });
  return { lab: new Lab(), memory };
}

/** @param {{ question: string, body: string }} asked */
async function answer({ question, body }) {
  const { lab, memory } = await started;
  if (!hasWeights && needsWeights(question, body)) {
    provideWeights(new Uint8Array(await askForWeights()));
    hasWeights = true;
  }
  const reply = lab.ask(question, body);
  post({ kind: "done", reply, memoryBytes: memory.buffer.byteLength });
}

/** @returns {Promise<ArrayBuffer>} */
function askForWeights() {
  return new Promise((resolve) => {
    takeWeights = resolve;
    post({ kind: "needs-weights" });
  });
}

/** @param {FromWorker} message */
function post(message) {
  postMessage(message);
}
