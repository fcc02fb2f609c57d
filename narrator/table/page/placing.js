// Placing a sticker: all legal ground glows and takes a tap, and a few good spots are buttons.

import { lookAt } from "./board.js";
import { animate, byId, lay, make, refill, whenBuilt } from "./dom.js";
import { move, tap } from "./game.js";
import { hang, picture } from "./pictures.js";

const layer = byId("placing");
const ground = byId("legal");
const free = byId("free-spot");
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let offer = null;
let freeCell = null;

export function placing(part) {
  const hadKeyboard = layer.contains(document.activeElement);
  offer = part;
  layer.hidden = !part;
  byId("board").classList.toggle("placing", Boolean(part));
  refill(byId("spots"), part ? part.spots.map(spot) : []);
  if (hadKeyboard) byId("question").focus({ preventScroll: true });
  if (!part) return;
  const [width, height] = part.size;
  lay(layer, { width, height });
  const outlines = part.legal.map(([x, y]) => `M${x} ${y}h${width}v${height}h${-width}z`);
  ground.firstElementChild.setAttribute("d", outlines.join(""));
  const middles = part.legal.map(([x, y]) => `M${x + width / 2} ${y + height / 2}h0`);
  ground.lastElementChild.setAttribute("d", middles.join(""));
  hang(free, part.picture);
  moveFreeSpot(part.spots[0].cell);
  whenBuilt(() => lookAt([...byId("spots").children]));
}

function spot({ cell, number }) {
  const badge = number && make("span", { class: "number", "aria-hidden": "true" }, number);
  const button = make("button", { class: "spot", "data-move": "", "data-option": number }, picture(offer.picture), badge);
  return put(button, cell, layer.dataset.spot);
}

function put(button, [x, y], name) {
  button.dataset.tap = `place:${x},${y}`;
  button.ariaLabel = `${name}: ${layer.dataset.column} ${x + 1}, ${layer.dataset.row} ${y + 1}`;
  return lay(button, { x, y });
}

function moveFreeSpot(cell) {
  freeCell = cell;
  put(free, cell, free.dataset.name);
}

const least = (cells, measure) => cells.reduce((best, cell) => (measure(cell) < measure(best) ? cell : best));

/** The corner that puts the middle of the sticker under the pointer, in parts of cells. */
function pointedAt(event) {
  const box = ground.getBoundingClientRect();
  const cell = box.width / ground.viewBox.baseVal.width;
  const x = (event.clientX - box.left) / cell - offer.size[0] / 2;
  const y = (event.clientY - box.top) / cell - offer.size[1] / 2;
  return [x, y];
}

function cornerUnder(event) {
  const [x, y] = pointedAt(event);
  return least(offer.legal, ([column, row]) => Math.hypot(column - x, row - y));
}

ground.addEventListener("pointermove", (event) => moveFreeSpot(cornerUnder(event)));
ground.addEventListener("click", (event) => move(`place:${cornerUnder(event)}`, event));

// Bare ground beside the glow: the rules refuse it, and say why.
byId("sheet").addEventListener("click", (event) => {
  if (!offer || event.detail !== 1 || event.target.closest("[data-move], [data-sticker]")) return;
  const { width, height } = ground.viewBox.baseVal;
  const room = [width - offer.size[0], height - offer.size[1]];
  const cell = pointedAt(event).map((part, axis) => Math.max(0, Math.min(Math.round(part), room[axis])));
  if (offer.legal.some((legal) => `${legal}` === `${cell}`)) return;
  const ghost = byId("misplaced");
  hang(ghost, offer.picture);
  lay(ghost, { x: cell[0], y: cell[1] });
  animate(ghost, "shown", 1200);
  tap(`place:${cell}`);
});

free.addEventListener("keydown", (event) => {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const [dx, dy] = ARROWS[event.key];
  const ahead = ([x, y]) => (x - freeCell[0]) * dx + (y - freeCell[1]) * dy;
  const aside = ([x, y]) => Math.abs((x - freeCell[0]) * dy + (y - freeCell[1]) * dx);
  const onward = offer.legal.filter((cell) => ahead(cell) > 0);
  // Straight on, over whatever is in the way, before any step to the side.
  if (onward.length) moveFreeSpot(least(onward, (cell) => ahead(cell) + offer.legal.length * aside(cell)));
  lookAt([free]);
});
