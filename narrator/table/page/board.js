// The board: its picture, looking closer, and stickers that answer a tap.

import { animate, byId, isCalm, make, scrolling } from "./dom.js";
import { afterwards, burst, middle } from "./flourish.js";
import { tap } from "./game.js";
import { pointOut } from "./prompt.js";

const CELL = 100;
const MOST_LANDING = 4; // more than that is another village, and not a move
const LANDING = [
  { transform: "scale(2.6) rotate(-12deg)", opacity: 0, easing: "ease-in" },
  { transform: "scale(0.88)", opacity: 1, offset: 0.45, easing: "ease-out" },
  { transform: "scale(1.1)", offset: 0.7 },
  { transform: "none" },
];

const frame = byId("frame");
const holder = byId("picture");
const upright = matchMedia("(orientation: portrait)");
const layers = new Map(); // each by its name
let taps = new Map();

const drawn = () => [...holder.querySelectorAll(":scope > svg > g > [data-sticker]")];
const parsed = (source) => new DOMParser().parseFromString(source, "image/svg+xml").documentElement;

/** A layer is sent once, together with the first board that has it. */
export function keepLayers(parts) {
  for (const name of parts.board ?? []) if (!layers.has(name)) layers.set(name, parsed(parts[name]));
}

export function board(names) {
  const shown = names.length > 0;
  const before = holder.firstElementChild && new Set(drawn().map((sticker) => sticker.dataset.sticker));
  byId("board").hidden = byId("zoom").hidden = !shown;
  stack(names);
  if (!shown) return;
  const { width, height } = holder.firstElementChild.viewBox.baseVal;
  const cells = `0 0 ${width / CELL} ${height / CELL}`;
  if (byId("legal").getAttribute("viewBox") !== cells || !before) {
    byId("legal").setAttribute("viewBox", cells);
    byId("placing").style.setProperty("--columns", width / CELL);
    byId("placing").style.setProperty("--rows", height / CELL);
    fit();
  }
  const fresh = drawn().filter((sticker) => !before?.has(sticker.dataset.sticker));
  lookAt(fresh, "instant");
  if (before && fresh.length <= MOST_LANDING && !isCalm()) fresh.forEach(land);
}

/** Layers that are there already are left untouched: drawing a whole village takes too long. */
function stack(names) {
  for (const [name, layer] of layers) {
    if (names.includes(name)) continue;
    layer.remove();
    layers.delete(name);
  }
  names.forEach((name, index) => {
    if (holder.children[index] !== layers.get(name)) holder.insertBefore(layers.get(name), holder.children[index] ?? null);
  });
}

/** Its layer is cut down to it for the while, and moves without the village being drawn again. */
function land(sticker) {
  const layer = sticker.ownerSVGElement;
  const [{ x, y, width, height }, whole] = [sticker.getBBox(), layer.getAttribute("viewBox")];
  const [across, down] = whole.split(" ").slice(2).map((size) => (units) => `${(100 * units) / size}%`);
  layer.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  Object.assign(layer.style, { left: across(x), top: down(y), width: across(width), height: down(height) });
  layer.animate(LANDING, 700).onfinish = () => {
    layer.setAttribute("viewBox", whole);
    layer.removeAttribute("style");
  };
  afterwards(() => layer.isConnected && burst(middle(layer), Math.max(layer.clientWidth, 50)));
}

/** The whole board in its frame, or closer: filling an upright frame, and well beyond a wide one. */
function fit() {
  const { width, height } = byId("legal").viewBox.baseVal ?? {};
  if (!width) return;
  const [across, down] = [byId("board").clientWidth / width, byId("board").clientHeight / height];
  const close = byId("zoom").ariaPressed === "true";
  const cell = close ? Math.max(across * (upright.matches ? 1 : 1.7), down) : Math.min(across, down);
  Object.assign(byId("sheet").style, { width: `${cell * width}px`, height: `${cell * height}px` });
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
  const isInView = (box) => box.left >= view.left && box.right <= view.right && box.top >= view.top && box.bottom <= view.bottom;
  if (boxes.every(isInView)) return;
  const wayTo = (start, size) => {
    const middles = boxes.map((box) => box[start] + box[size] / 2).sort((a, b) => a - b);
    const [first, last] = [middles[0], middles.at(-1)];
    const allFit = last - first < 0.8 * view[size];
    return (allFit ? (first + last) / 2 : middles[middles.length >> 1]) - view[start] - view[size] / 2;
  };
  frame.scrollBy({ left: wayTo("left", "width"), top: wayTo("top", "height"), behavior });
}

/** Draws the eye to the home of the villager who speaks. */
export function visit(villager) {
  const home = holder.querySelector(`[data-villager="${CSS.escape(villager)}"]`)?.closest("[data-sticker]");
  if (home && byId("placing").hidden) showOff(home);
}

function showOff(sticker) {
  lookAt([sticker]);
  animate(sticker, "wiggle");
}

function zoom(close) {
  byId("zoom").ariaPressed = String(close);
  refit();
}

function refit() {
  const spots = [...byId("spots").children];
  fit();
  lookAt(spots.length ? spots : drawn(), "instant");
}

holder.addEventListener("click", (event) => {
  const sticker = event.target.closest("[data-sticker]");
  if (!sticker || event.detail > 1) return;
  animate(sticker, "wiggle");
  pointOut(sticker.dataset.sticker);
  tap(taps.get(sticker.dataset.sticker));
});
byId("options").addEventListener("click", ({ target }) => {
  const option = target.closest(".hear")?.parentElement;
  if (!option) return;
  const { number } = option.querySelector(".take").dataset;
  const spot = byId("spots").querySelector(`[data-option="${number}"]`);
  const place = spot ?? drawn().find((sticker) => sticker.dataset.sticker === option.dataset.holder);
  if (place) showOff(place);
});
byId("zoom").addEventListener("click", () => zoom(byId("zoom").ariaPressed !== "true"));
upright.addEventListener("change", () => zoom(upright.matches));
new ResizeObserver(refit).observe(byId("board"));
zoom(upright.matches);
