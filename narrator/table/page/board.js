// The board: its picture, looking closer, and stickers that answer a tap.

import { animate, byId, make, scrolling } from "./dom.js";
import { tap } from "./game.js";
import { pointOut } from "./prompt.js";

const CELL = 100;

const frame = byId("frame");
const holder = byId("picture");
const upright = matchMedia("(orientation: portrait)");
let taps = new Map();

const drawn = (svg) => new Map([...svg.querySelectorAll("[data-sticker]")].map((g) => [g.dataset.sticker, g]));

export function board(source) {
  byId("board").hidden = byId("zoom").hidden = !source;
  document.body.classList.toggle("with-board", Boolean(source));
  if (!source) return holder.replaceChildren();
  const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  const before = holder.firstElementChild && drawn(holder);
  const { width, height } = svg.viewBox.baseVal;
  byId("board").style.setProperty("--columns", width / CELL);
  byId("board").style.setProperty("--rows", height / CELL);
  byId("legal").setAttribute("viewBox", `0 0 ${width / CELL} ${height / CELL}`);
  holder.replaceChildren(svg);
  const fresh = [...drawn(svg)].filter(([key]) => !before?.has(key)).map(([, sticker]) => sticker);
  if (before) for (const sticker of fresh) animate(sticker, "landing");
  lookAt(fresh, before ? scrolling() : "instant");
}

export function stickers(all) {
  taps = new Map(all.map((sticker) => [sticker.key, sticker.tap]));
  byId("stickers").replaceChildren(...all.map(({ text }) => make("li", {}, text)));
}

/** When the board is larger than its frame, looks to where most of these elements are. */
export function lookAt(elements, behavior = scrolling()) {
  const fits = frame.scrollWidth <= frame.clientWidth && frame.scrollHeight <= frame.clientHeight;
  if (fits || !elements.length) return;
  const view = frame.getBoundingClientRect();
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const wayTo = (start, size) => {
    const middles = boxes.map((box) => box[start] + box[size] / 2).sort((a, b) => a - b);
    const [first, last] = [middles[0], middles.at(-1)];
    const allFit = last - first < 0.8 * view[size];
    return (allFit ? (first + last) / 2 : middles[middles.length >> 1]) - view[start] - view[size] / 2;
  };
  frame.scrollBy({ left: wayTo("left", "width"), top: wayTo("top", "height"), behavior });
}

function zoom(close) {
  byId("zoom").ariaPressed = String(close);
  byId("board").classList.toggle("close", close);
  lookAt([...drawn(holder).values()], "instant");
}

holder.addEventListener("click", (event) => {
  const sticker = event.target.closest("[data-sticker]");
  if (!sticker || event.detail > 1) return;
  animate(sticker, "wiggle");
  pointOut(sticker.dataset.sticker);
  tap(taps.get(sticker.dataset.sticker));
});
byId("zoom").addEventListener("click", () => zoom(byId("zoom").ariaPressed !== "true"));
upright.addEventListener("change", () => zoom(upright.matches));
zoom(upright.matches);
