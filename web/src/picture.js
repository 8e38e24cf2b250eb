// The picture whose pieces the tiles are. It stays in this tab of the browser:
// the state holds only a name for it.

import { showAlert } from "./alert.js";
import { el } from "./dom.js";
import { change, field, notify } from "./state.js";
import { say } from "./words.js";

/**
 * @typedef {object} Picture
 * @property {string} address
 * @property {number} ratio Its width over its height.
 */

/** A larger picture is reduced to this, which is enough for any screen. */
const MAX_SIDE = 1400;
const JPEG_QUALITY = 0.88;
const STORAGE_PREFIX = "tilestar-picture-";

/**
 * By their names. One that is being loaded, or is not there, is undefined.
 * @type {Map<string, Picture | undefined>}
 */
const pictures = new Map();

/** The state's picture, if it has one and this tab has that. */
export function currentPicture() {
  const name = field("picture");
  if (name && !pictures.has(name)) {
    pictures.set(name, undefined);
    void restore(name);
  }
  return pictures.get(name);
}

/**
 * Makes a file the state's picture.
 * @param {File} file
 */
export async function choosePicture(file) {
  const original = URL.createObjectURL(file);
  try {
    const data = reduced(await decoded(original));
    const [number] = crypto.getRandomValues(new Uint32Array(1));
    const name = String(number);
    pictures.set(name, await pictureOf(data));
    store(name, data);
    change({ picture: name });
  } catch {
    showAlert(say("picture-unreadable"));
  } finally {
    URL.revokeObjectURL(original);
  }
}

/** @param {string} address */
async function decoded(address) {
  const image = el("img", { src: address });
  await image.decode();
  return image;
}

/**
 * The image as a data URL of moderate size.
 * @param {HTMLImageElement} image
 */
function reduced(image) {
  const scale = Math.min(1, MAX_SIDE / Math.max(image.width, image.height));
  const width = Math.ceil(image.width * scale);
  const height = Math.ceil(image.height * scale);
  const canvas = el("canvas", { width, height });
  const context = canvas.getContext("2d");
  if (context) {
    // JPEG would make what is transparent black.
    context.fillStyle = "white";
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0, width, height);
  }
  return canvas.toDataURL("image/jpeg", JPEG_QUALITY);
}

/**
 * Every tile's style holds the address, so it must be shorter than a data URL.
 * @param {string} data
 * @returns {Promise<Picture>}
 */
async function pictureOf(data) {
  const text = atob(data.slice(data.indexOf(",") + 1));
  const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  const file = new Blob([bytes], { type: "image/jpeg" });
  const address = URL.createObjectURL(file);
  const image = await decoded(address);
  return { address, ratio: image.width / image.height };
}

/**
 * Keeps the latest picture through a reload. There is room for little more.
 * @param {string} name
 * @param {string} data
 */
function store(name, data) {
  try {
    for (const key of Object.keys(sessionStorage)) {
      if (key.startsWith(STORAGE_PREFIX)) sessionStorage.removeItem(key);
    }
    sessionStorage.setItem(STORAGE_PREFIX + name, data);
  } catch {
    // The browser allows no storage, so the picture lasts until a reload.
  }
}

/** @param {string} name */
async function restore(name) {
  try {
    const data = sessionStorage.getItem(STORAGE_PREFIX + name);
    if (data === null) return;
    pictures.set(name, await pictureOf(data));
    notify();
  } catch {
    // The browser allows no storage, so the tiles show their numbers.
  }
}
