// No stray moves. A child taps again and again, and what lies under the finger changes with every move.
// So the place that was tapped makes no further move until the finger has rested and the question was heard.

import { animate, byId } from "./dom.js";

const SETTLING_MS = 450; // after any reply, whoever caused it
const REST_MS = 2000;
const REACH = 48; // how far, in pixels, a repeated tap may stray
const TREMBLE = 10; // the same after a tap that changed nothing, when a neighbour may well be meant
const GUARDED = "[data-move], [data-books], dialog button";

let settling = false;
let asked = true;
let last = null; // the tap whose place is held
let settlingTimer, restTimer;

export const isSettling = () => settling;

export function settle() {
  settling = true;
  clearTimeout(settlingTimer);
  settlingTimer = setTimeout(() => {
    settling = false;
    mark();
  }, SETTLING_MS);
  mark();
}

/** Whether the narrator has come to the question, or is silent. */
export function heard(now) {
  if (asked === now) return;
  asked = now;
  release();
}

function release() {
  if (last?.rested && (asked || !last.weighty)) last = null;
  mark();
}

const isNear = (x, y, times = 1) => Math.hypot(x - last.x, y - last.y) <= times * (last.weighty ? REACH : TREMBLE);

/** The books' buttons never move and never change their meaning, so each tap on them counts. */
const isSpared = (element) => last.books && element.matches("[data-books]");

/** Tells screen readers and programs which buttons would not answer just now. */
export function mark() {
  const under = last && !last.weighty && document.elementFromPoint(last.x, last.y);
  const clamped = (value, low, high) => Math.min(Math.max(value, low), high);
  const isHeld = (button) => {
    if (!last || isSpared(button)) return false;
    if (!last.weighty) return button.contains(under);
    const { left, right, top, bottom, width } = button.getBoundingClientRect();
    return width > 0 && isNear(clamped(last.x, left, right), clamped(last.y, top, bottom));
  };
  const buttons = [...document.querySelectorAll(`button:is(${GUARDED})`)];
  const held = buttons.map((button) => (settling && button.matches("[data-move]")) || isHeld(button));
  buttons.forEach((button, index) => (button.ariaDisabled = held[index] ? "true" : null));
}

function showWait(x, y) {
  Object.assign(byId("wait").style, { left: `${x}px`, top: `${y}px` });
  animate(byId("wait"), "shown");
}

function tapped(event) {
  if (!event.detail) return; // the keyboard has no place
  const { clientX: x, clientY: y, target } = event;
  const again = last !== null && isNear(x, y);
  // A setting, or an option that cannot be paid for, is no move, but nobody asked for it either.
  const element = target.closest(again && last.weighty ? `${GUARDED}, .take, dialog label` : GUARDED);
  if (element && ((again && !isSpared(element)) || (settling && element.matches("[data-move]")))) {
    event.stopImmediatePropagation();
    event.preventDefault();
    showWait(x, y);
    last = { ...(again && last), x, y, weighty: true };
  } else {
    const weighty = Boolean(element || target.closest("[aria-haspopup], #occasion") || (again && last.weighty));
    last = { x, y, weighty, books: element ? element.matches("[data-books]") : again && last.books };
  }
  last.rested = false;
  clearTimeout(restTimer);
  restTimer = setTimeout(() => {
    if (last) last.rested = true;
    release();
  }, REST_MS);
}

window.addEventListener("click", tapped, { capture: true });
window.addEventListener("click", mark); // a dialog may have opened or closed
window.addEventListener("pointermove", ({ pointerType, clientX, clientY }) => {
  if (pointerType !== "mouse" || !last?.weighty || isNear(clientX, clientY, 2)) return;
  last = null; // whoever takes the mouse elsewhere aims anew
  mark();
});
