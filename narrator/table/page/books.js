// The stock as tokens to count, the cards in play and the trophies.

import { byId, make, refill, scrolling, times } from "./dom.js";
import { afterwards, carry, middle } from "./flourish.js";
import { picture } from "./pictures.js";

const MOST_CARRIED = 8;
let shown = {};

export function books(part) {
  byId("books").hidden = !part;
  const before = shown;
  shown = part ?? {};
  if (!part) return byId("counters").replaceChildren();
  const differs = (one, other) => JSON.stringify(one) !== JSON.stringify(other);
  part.counters.forEach((counter, index) => {
    const old = before.counters?.[index];
    if (!old) byId("counters").append(tray(counter));
    if (differs(counter, old)) fill(byId("counters").children[index], counter, old?.count ?? counter.count);
  });
  if (differs(part.cards, before.cards)) refill(byId("cards"), part.cards.map(card));
  if (differs(part.trophies, before.trophies)) refill(byId("trophies"), part.trophies.map(trophy).reverse());
}

/** Made once for a village: a button that is replaced under the finger loses its tap. */
function tray({ key, tap, gain, lose }) {
  const change = (handle, sign) =>
    handle && make("button", { class: "change", "data-tap": handle.tap, "data-books": "", "aria-label": handle.text }, sign);
  const button = make("button", { "data-tap": tap }, make("span", { class: "count" }), make("span", { class: "tray" }));
  return make("li", { class: key }, button, change(lose, "−"), change(gain, "+"));
}

function fill(item, { name, count, room, picture: token, faces = [token] }, before) {
  const [label, tokens] = item.firstElementChild.children;
  label.replaceChildren(make("span", {}, `${name} `), make("b", {}, count));
  tokens.style.setProperty("--token-picture", `url(${token})`);
  // Tokens that lie there already are left alone: there may be a hundred hearts.
  const slot = (n) => (n < count ? picture(token, n >= before && "landing") : make("i"));
  if (room === tokens.children.length) {
    for (let n = Math.min(count, before); n < Math.min(Math.max(count, before), room); n++) tokens.children[n].replaceWith(slot(n));
  } else tokens.replaceChildren(...(room ? times(room, slot) : faces.map((face) => picture(face))));
  if (count === before) return;
  afterwards(() => {
    const way = [middle(byId(byId("board").hidden ? "story" : "frame")), middle(item.firstElementChild)];
    carry(faces.at(-1), Math.min(Math.abs(count - before), MOST_CARRIED), ...(count > before ? way : way.reverse()));
  });
}

function card({ name, tap }) {
  return make("li", {}, make("button", { "data-tap": tap }, picture(byId("cards").dataset.picture), name));
}

function trophy({ name, picture: cup, tap }) {
  return make("li", {}, make("button", { "data-tap": tap, "aria-label": name, title: name }, picture(cup)));
}

// On a small screen these lie far down the page, and the captions must come with them.
byId("books").addEventListener("click", ({ target }) => {
  if (target.closest(".keepsakes button")) byId("story").scrollIntoView({ block: "nearest", behavior: scrolling() });
});
