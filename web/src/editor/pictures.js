// The controls that turn the tiles into the pieces of a picture.

import { MAX_TILE_ELEMENTS } from "../board/board.js";
import { button, captioned, div, el, fill, muted } from "../dom.js";
import { Form } from "../form.js";
import { choosePicture, currentPicture } from "../picture.js";
import { currentPuzzle } from "../puzzle.js";
import { change, follow } from "../state.js";
import { say } from "../words.js";

/** @param {AbortSignal} closed */
export function createPictureControls(closed) {
  const chooser = el("input", {
    type: "file",
    accept: "image/*",
    hidden: true,
  });
  chooser.addEventListener("change", () => {
    takeFirst(chooser.files);
    // The same file may be chosen again.
    chooser.value = "";
  });
  acceptDroppedFiles(closed);

  const choose = button(say("picture-choose"), () => chooser.click());
  const whileShown = [
    button(say("picture-remove"), () => change({ picture: "" })),
    new Form(closed).switch("hide-numbers"),
  ];
  const help = muted("");
  const controls = div("row tight", choose, chooser, whileShown);
  const element = captioned(say("picture"), div("stack tight", controls, help));

  follow(() => {
    const isShown = currentPicture() !== undefined;
    for (const control of whileShown) control.hidden = !isShown;
    fill(help, say(isShown ? "picture-copy-help" : "picture-help"));
    const cells = currentPuzzle()?.tiles.length ?? 0;
    element.hidden = cells > MAX_TILE_ELEMENTS;
  }, closed);
  return element;
}

/**
 * A file may be dropped or pasted anywhere. The browser would otherwise leave
 * the page to show it.
 * @param {AbortSignal} signal
 */
function acceptDroppedFiles(signal) {
  /** @param {DragEvent} drag */
  function allowFiles(drag) {
    if (drag.dataTransfer?.types.includes("Files")) drag.preventDefault();
  }
  /** @param {DragEvent} drop */
  function takeDropped(drop) {
    allowFiles(drop);
    takeFirst(drop.dataTransfer?.files);
  }
  /** @param {ClipboardEvent} paste */
  function takePasted({ clipboardData }) {
    // A spreadsheet's cells come as a picture too.
    if (!clipboardData?.getData("text")) takeFirst(clipboardData?.files);
  }
  addEventListener("dragover", allowFiles, { signal });
  addEventListener("drop", takeDropped, { signal });
  addEventListener("paste", takePasted, { signal });
}

/** @param {FileList | null | undefined} files */
function takeFirst(files) {
  const file = files?.item(0);
  if (file) void choosePicture(file);
}
