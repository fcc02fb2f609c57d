// The question, and a picture button for each option.

import { animate, byId, make, picture, refill, scrolling, times } from "./dom.js";

const list = byId("options");
const MOST_ROWS = 4;

export function prompt({ kind, question, picture: waiting, options }) {
  byId("prompt").hidden = false;
  byId("prompt").dataset.kind = kind;
  byId("question").textContent = question;
  byId("waiting").hidden = !waiting;
  if (waiting) byId("waiting").src = waiting;
  list.className = options.length === 1 ? "lone" : options.length > MOST_ROWS ? "many" : "few";
  refill(list, options.map(option), { sameButton: false });
  list.scrollTop = 0;
  // On a phone the last option may have been tapped far down the page.
  const next = byId(kind === "placement" ? "board" : "story");
  if (next.getBoundingClientRect().top < 0) next.scrollIntoView({ behavior: scrolling() });
}

/** The button is named by the option's words alone. Its price is its description. */
function option({ number, say, available, picture: shown, badge, sticker, cost, price, tap, hear }) {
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
    make("span", { class: "art" }, picture(shown), badge && picture(badge, "badge")),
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
  if (items.length) list.scrollTo({ top: items[0].offsetTop - 12, behavior: scrolling() });
}
