// The board: its picture, looking closer, and stickers that answer a tap.

import { animate, byId, make, scrolling } from "./dom.js";
import { tap } from "./game.js";
import { pointOut } from "./prompt.js";

const CELL = 100;

const frame = byId("frame");
const holder = byId("picture");
const upright = matchMedia("(orientation: portrait)");
let taps = new Map();
let layers = new Map(); // each by its source

const drawn = () => [...holder.querySelectorAll("[data-sticker]")];
const parsed = (source) => new DOMParser().parseFromString(source, "image/svg+xml").documentElement;

export function board(sources) {
  const shown = sources.length > 0;
  const before = layers.size > 0 && new Set(drawn().map((sticker) => sticker.dataset.sticker));
  byId("board").hidden = byId("zoom").hidden = !shown;
  document.body.classList.toggle("with-board", shown);
  stack(sources);
  if (!shown) return;
  const { width, height } = holder.firstElementChild.viewBox.baseVal;
  byId("board").style.setProperty("--columns", width / CELL);
  byId("board").style.setProperty("--rows", height / CELL);
  byId("legal").setAttribute("viewBox", `0 0 ${width / CELL} ${height / CELL}`);
  if (!before) return lookAt(drawn(), "instant");
  const fresh = drawn().filter((sticker) => !before.has(sticker.dataset.sticker));
  for (const sticker of fresh) animate(sticker, "landing");
  lookAt(fresh);
}

/** Layers that are there already are left untouched: drawing a whole village takes too long. */
function stack(sources) {
  const next = new Map(sources.map((source) => [source, layers.get(source) ?? parsed(source)]));
  for (const [source, layer] of layers) if (!next.has(source)) layer.remove();
  [...next.values()].forEach((layer, index) => {
    if (holder.children[index] !== layer) holder.insertBefore(layer, holder.children[index] ?? null);
  });
  layers = next;
}

export function stickers(all) {
  taps = new Map(all.map((sticker) => [sticker.key, sticker.tap]));
  byId("stickers").replaceChildren(...all.map(({ text }) => make("li", {}, text)));
}

/** When the board is larger than its frame, looks to where most of these elements are. */
export function lookAt(elements, behavior = scrolling()) {
  if (byId("zoom").ariaPressed !== "true" || !elements.length) return;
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
  lookAt(drawn(), "instant");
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
