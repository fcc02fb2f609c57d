// The question, and a picture button for each option.

import { animate, byId, make, refill, scrolling, times, whenBuilt } from "./dom.js";
import { settle } from "./finger.js";
import { hang, picture } from "./pictures.js";

const list = byId("options");
const MOST_ROWS = 4;
let listed = null;
let lightTimers = [];

const itemOf = (number) => byId("prompt").querySelector(`[data-number="${number}"]`)?.parentElement;

export function prompt({ kind, question, picture: about, options, proposed }) {
  byId("prompt").hidden = false;
  byId("prompt").dataset.kind = kind;
  byId("question").textContent = question;
  byId("waiting").hidden = !about;
  if (about) hang(byId("waiting"), about);
  if (listed !== JSON.stringify(options)) listOptions(options);
  listed = JSON.stringify(options);
  const answers = byId("yes-or-no");
  if (!proposed && answers.contains(document.activeElement)) byId("question").focus({ preventScroll: true });
  if (answers.hidden !== !proposed) answers.hidden = !proposed;
  byId("talk").classList.toggle("two-rows", Boolean(proposed) || options.some(({ pinned }) => pinned));
  for (const { number } of options) itemOf(number).querySelector(".take").ariaCurrent = number === proposed ? "true" : null;
  if (proposed) whenBuilt(() => bringIntoView(itemOf(proposed)));
}

function listOptions(options) {
  list.className = options.length === 1 ? "lone" : options.length > MOST_ROWS ? "many" : "few";
  list.classList.toggle("covers", options.some(({ faces }) => faces));
  list.classList.toggle("pair", options.length <= 2);
  refill(list, options.filter(({ pinned }) => !pinned).map(option), { sameButton: false });
  refill(byId("pinned"), options.filter(({ pinned }) => pinned).map(option), { sameButton: false });
  if (listed) whenBuilt(() => list.scrollTo(0, 0));
}

/** Lights each option that is being read out, as the voice comes to it. */
export function named(options) {
  lightTimers.forEach(clearTimeout);
  for (const item of byId("prompt").querySelectorAll(".lit")) item.classList.remove("lit");
  const light = (item) => {
    item?.classList.add("lit");
    if (item) bringIntoView(item);
  };
  lightTimers = options.map(({ number, after }) => setTimeout(() => light(itemOf(number)), 1000 * after));
}

function bringIntoView(item) {
  const above = item.offsetTop - list.scrollTop;
  if (!list.contains(item) || (above >= 0 && above + item.offsetHeight <= list.clientHeight)) return;
  list.scrollTo({ top: item.offsetTop - 12, behavior: scrolling() });
  settle(); // a finger may be on its way to what was there
}

/** The button is named by the option's words alone. Its price is its description. */
function option({ number, say, available, picture: shown, faces = [], sticker, cost, price, tap, hear }) {
  const take = make(
    "button",
    {
      class: "take",
      "data-tap": tap,
      "data-number": number,
      "data-move": available && "",
      "aria-disabled": !available && "true",
      "aria-describedby": price !== "" && `price-${number}`,
    },
    make("span", { class: "art" }, picture(shown)),
    faces.length > 0 && make("span", { class: "faces" }, faces.map((face) => picture(face))),
    make("span", { class: "label" }, make("span", { class: "say", id: `say-${number}` }, say), tokens(cost)),
  );
  const listen = make(
    "button",
    {
      class: "hear",
      "data-tap": hear,
      "aria-label": `${list.dataset.hear} ${number}`,
      "aria-describedby": `say-${number}`,
    },
    picture(list.dataset.speaker),
  );
  return make(
    "li",
    { "data-holder": sticker, class: !available && "too-dear" },
    make("span", { class: "number", "aria-hidden": "true" }, number),
    take,
    listen,
    make("span", { id: `price-${number}`, hidden: "" }, price),
  );
}

function tokens(cost) {
  const heap = ({ picture: token, count, missing }) =>
    make("span", {}, make("b", {}, count), times(count, (n) => picture(token, n >= count - missing && "missing")));
  return cost.length > 0 && make("span", { class: "cost", "aria-hidden": "true" }, cost.map(heap));
}

/** Draws the eye to what can be done at a sticker. */
export function pointOut(sticker) {
  const items = [...list.children].filter((item) => item.dataset.holder === sticker);
  for (const item of items) animate(item, "wiggle");
  if (items.length) bringIntoView(items[0]);
}
