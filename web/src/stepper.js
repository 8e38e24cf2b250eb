// The controls that move through the steps of a solution or a search.

import { el, fill, iconButton } from "./dom.js";
import { say } from "./words.js";

/** Steps a second. */
const SPEEDS = [1, 3, 10, 100, 1000, 30_000];

/**
 * @param {number} last The number of steps.
 * @param {(step: number) => void} show
 * @param {AbortSignal} closed
 * @param {import("./dom.js").Child[]} [more] Further buttons.
 */
export function createStepper(last, show, closed, more = []) {
  let [step, frame] = [0, 0];

  /** @param {number} wanted */
  function move(wanted) {
    step = Math.max(0, Math.min(last, wanted));
    slider.value = String(step);
    fill(counter, `${step.toLocaleString("en")} / ${last.toLocaleString("en")}`);
    show(step);
  }

  /** @param {boolean} isPlaying */
  function setPlaying(isPlaying) {
    cancelAnimationFrame(frame);
    const hadFocus = document.activeElement === (isPlaying ? run : pause);
    [run.hidden, pause.hidden] = [isPlaying, !isPlaying];
    if (hadFocus) (isPlaying ? pause : run).focus();
    if (!isPlaying) return;
    if (step === last) move(0);
    let [before, owed] = [performance.now(), 0.6];
    frame = requestAnimationFrame(function tick(now) {
      [before, owed] = [now, owed + (Math.min(100, Math.max(0, now - before)) / 1000) * Number(speed.value)];
      if (owed >= 1) move(step + Math.floor(owed));
      owed %= 1;
      if (step < last && !closed.aborted && element.isConnected) frame = requestAnimationFrame(tick);
      else setPlaying(false);
    });
  }

  /** @param {number} wanted */
  function go(wanted) {
    setPlaying(false);
    move(wanted);
  }

  const usual = SPEEDS.find((speed) => speed > 1 && last / speed <= 60) ?? SPEEDS.at(-1);
  const options = SPEEDS.filter((value) => value <= Math.max(10, last)).map((value) =>
    el("option", { value, selected: value === usual }, `${value.toLocaleString("en")}/s`),
  );
  const speed = el("select", { "aria-label": say("speed"), title: say("speed") }, options);
  /** @type {HTMLInputElement} */
  const slider = el("input", {
    type: "range",
    max: last,
    value: 0,
    "aria-label": say("step"),
    input: () => go(Number(slider.value)),
  });
  const counter = el("span", { class: "counter" });
  const [run, pause] = [
    iconButton("run", say("run"), () => setPlaying(true)),
    iconButton("pause", say("pause"), () => setPlaying(false)),
  ];
  [run, pause].forEach((button) => button.classList.add("primary"));
  pause.hidden = true;
  const buttons = [
    iconButton("start", say("start"), () => go(0)),
    iconButton("back", say("back"), () => go(step - 1)),
    run,
    pause,
    iconButton("forward", say("forward"), () => go(step + 1)),
    iconButton("end", say("end"), () => go(last)),
  ];
  const element = el(
    "div",
    { class: "stepper" },
    el("div", { class: "row tight" }, buttons, more, speed),
    el("div", { class: "scrubber" }, slider, counter),
  );
  return { element, go, play: () => setPlaying(true), pause: () => setPlaying(false), step: () => step };
}
