// What stands in front of the board: whoever speaks, and the picture of a great moment.

import { byId, make, times } from "./dom.js";
import { settle } from "./finger.js";
import { afterwards, shower } from "./flourish.js";
import { hang } from "./pictures.js";

const GLANCE_MS = 5000;
const figure = byId("occasion");
let standing = null;
let glanceTimer;

/** A dot for each step of the goal, filled if it is done. */
export const steps = ({ done, of = 0 }) => make("span", { class: "steps" }, times(of, (n) => make("i", { class: n < done && "done" })));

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
  hang(figure.firstElementChild, part.picture);
  figure.lastElementChild.replaceChildren(part.title, steps(part));
}

export function speaker(line) {
  const bubble = byId("speaker");
  bubble.hidden = !line?.portrait;
  if (bubble.hidden) return;
  bubble.dataset.name = line.speaker;
  hang(bubble, line.portrait);
}

byId("board").addEventListener("click", () => {
  standing = null;
  show(null);
  speaker(null);
});
