// The stock as tokens to count, the cards in play and the trophies.

import { byId, make, picture, refill, times } from "./dom.js";

let counts = {};

export function books(part) {
  byId("books").hidden = !part;
  if (!part) return;
  refill(byId("counters"), part.counters.map(counter));
  refill(byId("cards"), part.cards.map(card));
  refill(byId("trophies"), part.trophies.map(trophy).reverse());
  counts = Object.fromEntries(part.counters.map(({ key, count }) => [key, count]));
}

function counter({ key, name, count, room, picture: token, faces = [token], tap, gain, lose }) {
  const slot = (n) => (n < count ? picture(token, n >= (counts[key] ?? count) && "landing") : make("i"));
  const tray = make("span", { class: "tray" }, room ? times(room, slot) : faces.map((face) => picture(face)));
  tray.style.setProperty("--token-picture", `url(${token})`);
  const label = make("span", { class: "count" }, `${name} `, make("b", {}, count));
  const change = (handle, sign) =>
    handle && make("button", { class: "change", "data-tap": handle.tap, "data-move": "", "aria-label": handle.text }, sign);
  return make("li", { class: key }, make("button", { "data-tap": tap }, label, tray), change(gain, "+"), change(lose, "−"));
}

function card({ name, tap }) {
  return make("li", {}, make("button", { "data-tap": tap }, picture(byId("cards").dataset.picture), name));
}

function trophy({ name, picture: cup, tap }) {
  return make("li", {}, make("button", { "data-tap": tap, "aria-label": name, title: name }, picture(cup)));
}
