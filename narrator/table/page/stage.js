// What stands in front of the board: whoever speaks, and the picture of a great moment.

import { byId } from "./dom.js";
import { settle } from "./finger.js";
import { afterwards, shower } from "./flourish.js";

const GLANCE_MS = 5000;
const figure = byId("occasion");
let standing = null;
let glanceTimer;

export function occasion(part) {
  standing = part;
  show(part);
  if (part?.festive) afterwards(shower);
}

/** For a moment, as when the goal is tapped. */
export function glanceAt(part) {
  show(part);
  glanceTimer = setTimeout(() => {
    show(standing);
    settle(); // a finger may be on its way to put it away
  }, GLANCE_MS);
}

function show(part) {
  clearTimeout(glanceTimer);
  figure.hidden = !part;
  if (!part) return;
  figure.dataset.kind = part.kind;
  figure.firstElementChild.src = part.picture;
  figure.lastElementChild.textContent = part.title;
}

export function speaker(line) {
  const bubble = byId("speaker");
  bubble.hidden = !line?.portrait;
  if (bubble.hidden) return;
  bubble.dataset.name = line.speaker;
  if (bubble.firstElementChild.getAttribute("src") !== line.portrait) bubble.firstElementChild.src = line.portrait;
}

byId("board").addEventListener("click", () => {
  standing = null;
  show(null);
  speaker(null);
});
