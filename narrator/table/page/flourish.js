// Things that fly over the page for a moment. None does for those who ask for less motion.

import { byId, isCalm, make, times } from "./dom.js";
import { picture } from "./pictures.js";

const PAINTING_MS = 50;
const CONFETTI = ["#e2503f", "#ffd84d", "#4a8fdb", "#f7a8b8", "#fffdf6", "#a074cf"];

export function middle(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** Once the change itself is on the screen, which must not wait for its decoration. */
export function afterwards(decorate) {
  if (!isCalm()) requestAnimationFrame(() => setTimeout(decorate, PAINTING_MS));
}

const pose = ([x, y], scale = 1, turn = 0) => `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;

/** Each flight ends unseen. They are cleared away together, since the page is painted anew each time. */
function launch(count, flight) {
  const flights = times(count, flight);
  byId("air").append(...flights.map(([element]) => element));
  const landed = flights.map(([element, frames, timing]) => element.animate(frames, { fill: "both", ...timing }).finished);
  Promise.allSettled(landed).then(() => flights.forEach(([element]) => element.remove()));
}

function scrap(index) {
  const element = make("i");
  element.style.background = CONFETTI[index % CONFETTI.length];
  return element;
}

/** One after the other, in an arc. */
export function carry(token, count, from, to) {
  launch(count, (n) => {
    const top = [(from[0] + to[0]) / 2 + 30 * (n - (count - 1) / 2), Math.min(from[1], to[1]) - 40];
    const frames = [
      { transform: pose(from, 0), easing: "ease-out" },
      { transform: pose(top, 1.5), easing: "ease-in" },
      { transform: pose(to, 0.5), offset: 0.98 },
      { transform: pose(to, 0) },
    ];
    return [picture(token), frames, { duration: 1000, delay: 160 * n }];
  });
}

export function burst([x, y], radius) {
  launch(14, (n) => {
    const [angle, far] = [(n / 14) * 2 * Math.PI, radius * (n % 2 ? 1 : 1.4)];
    const end = [x + far * Math.cos(angle), y + far * Math.sin(angle)];
    const frames = [{ transform: pose([x, y], 0) }, { opacity: 1, offset: 0.7 }, { transform: pose(end, 1.2, 200), opacity: 0 }];
    return [scrap(n), frames, { duration: 800, delay: 250, easing: "ease-out" }];
  });
}

/** Confetti over the board, unless there is a picture of what falls. */
export function shower(falling) {
  const { left, top, width, height } = byId("frame").getBoundingClientRect();
  if (!width) return;
  launch(falling ? 16 : 36, (n) => {
    const x = left + width * (0.05 + 0.9 * Math.random());
    const size = falling ? 0.5 + 0.4 * Math.random() : 1;
    const frames = [
      { transform: pose([x, top], size), opacity: 0 },
      { opacity: 1, offset: 0.15 },
      { opacity: 1, offset: 0.8 },
      { transform: pose([x + 60 * (Math.random() - 0.5), top + height], size, 300), opacity: 0 },
    ];
    return [falling ? picture(falling) : scrap(n), frames, { duration: 2400 + 800 * Math.random(), delay: 1200 * Math.random() }];
  });
}
