// The board: its picture, looking closer, and stickers that answer a tap.

import { animate, byId, isCalm, lay, make, scrolling, whenBuilt } from "./dom.js";
import { afterwards, burst, middle } from "./flourish.js";
import { tap } from "./game.js";
import { picture } from "./pictures.js";
import { pointOut } from "./prompt.js";

const MOST_LANDING = 4; // more than that is another village, and not a move
const MOST_OF_THE_VIEW = 0.8;
const LANDING = [
  { transform: "scale(2.6) rotate(-12deg)", opacity: 0, easing: "ease-in" },
  { transform: "scale(0.88)", opacity: 1, offset: 0.45, easing: "ease-out" },
  { transform: "scale(1.1)", offset: 0.7 },
  { transform: "none" },
];

const frame = byId("frame");
const holder = byId("layers");
const upright = matchMedia("(orientation: portrait)");
let layers = new Map(); // each by all that the feed says of it

const drawn = () => [...holder.querySelectorAll("[data-sticker]")];
const stickerOf = (key) => drawn().find(({ dataset }) => dataset.sticker === key);

export function board(part) {
  const before = !byId("board").hidden && new Set(drawn().map(({ dataset }) => dataset.sticker));
  byId("board").hidden = byId("zoom").hidden = !part;
  stack(part?.layers ?? []);
  showGround(part?.grounds ?? {}, part?.season);
  if (!part) return;
  const [columns, rows] = part.size;
  if (byId("legal").getAttribute("viewBox") !== `0 0 ${columns} ${rows}` || !before) {
    byId("legal").setAttribute("viewBox", `0 0 ${columns} ${rows}`);
    lay(byId("sheet"), { columns, rows });
    whenBuilt(fit);
  }
  const fresh = drawn().filter(({ dataset }) => !(before && before.has(dataset.sticker)));
  whenBuilt(() => {
    if (fresh.length) lookAt(fitsInView(drawn()) ? drawn() : fresh, "instant");
    if (before && fresh.length <= MOST_LANDING && !isCalm()) fresh.forEach(land);
  });
}

/** The other seasons' lie ready, unseen. */
function showGround(grounds, season) {
  const addresses = Object.values(grounds);
  if (byId("ground").firstElementChild?.getAttribute("src") !== addresses[0]) {
    byId("ground").replaceChildren(...addresses.map((address) => picture(address)));
  }
  Object.keys(grounds).forEach((each, index) => byId("ground").children[index].toggleAttribute("hidden", each !== season));
}

/** Layers that are there already are left untouched: drawing a whole village takes too long. */
function stack(wanted) {
  const old = layers;
  layers = new Map(wanted.map((each) => [JSON.stringify(each), old.get(JSON.stringify(each)) ?? layer(each)]));
  for (const [name, item] of old) if (!layers.has(name)) item.remove();
  [...layers.values()].forEach((item, index) => {
    if (holder.children[index] !== item) holder.insertBefore(item, holder.children[index] ?? null);
  });
}

function layer({ picture: drawing, box: [x, y, width, height], sticker, text, tap: name }) {
  const attributes = { "data-sticker": sticker, "data-tap": name, "aria-hidden": !sticker && "true" };
  const item = make("li", attributes, picture(drawing), sticker && make("span", { class: "unseen" }, text));
  return lay(item, { x, y, width, height });
}

function land(sticker) {
  sticker.animate(LANDING, 700);
  afterwards(() => sticker.isConnected && burst(middle(sticker), Math.max(sticker.clientWidth, 50)));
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

function fitsInView(elements) {
  if (byId("zoom").ariaPressed !== "true") return true;
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const span = (start, end) => Math.max(...boxes.map((box) => box[end])) - Math.min(...boxes.map((box) => box[start]));
  return span("left", "right") < MOST_OF_THE_VIEW * frame.clientWidth && span("top", "bottom") < frame.clientHeight;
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
    const allFit = last - first < MOST_OF_THE_VIEW * view[size];
    return (allFit ? (first + last) / 2 : middles[middles.length >> 1]) - view[start] - view[size] / 2;
  };
  frame.scrollBy({ left: wayTo("left", "width"), top: wayTo("top", "height"), behavior });
}

/** Draws the eye to the home of the villager who speaks. */
export function visit(sticker) {
  const home = stickerOf(sticker);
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
  tap(sticker.dataset.tap);
});
byId("options").addEventListener("click", ({ target }) => {
  const option = target.closest(".hear")?.parentElement;
  if (!option) return;
  const { number } = option.querySelector(".take").dataset;
  const spot = byId("spots").querySelector(`[data-option="${number}"]`);
  const place = spot ?? stickerOf(option.dataset.holder);
  if (place) showOff(place);
});
byId("zoom").addEventListener("click", () => zoom(byId("zoom").ariaPressed !== "true"));
upright.addEventListener("change", () => zoom(upright.matches));
new ResizeObserver(refit).observe(byId("board"));
zoom(upright.matches);
