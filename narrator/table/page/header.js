// The year with its season and its goal, the players and the narrator's ear.

import { animate, byId, make, times } from "./dom.js";
import { heard } from "./finger.js";
import { afterwards, burst, middle, shower } from "./flourish.js";
import { hang, picture } from "./pictures.js";
import { glanceAt, steps } from "./stage.js";

const MOST_NAMES = 4;
let shown = {};

export function group(part) {
  const { village, players, year, goal } = part;
  const before = shown;
  shown = part;
  byId("village").textContent = document.title = village;
  byId("players").replaceChildren(...players.map(player));
  byId("players").classList.toggle("crowded", players.length > MOST_NAMES);
  byId("year").hidden = !year;
  byId("other-village").hidden = !year;
  showGoal(goal, before.goal);
  if (!year) return;
  const [season, text, days] = byId("year").children;
  hang(season, year.season.picture);
  season.ariaLabel = season.title = year.season.name;
  if (before.year && before.year.season.key !== year.season.key) afterwards(() => shower(year.season.picture));
  text.textContent = year.text;
  days.ariaLabel = days.title = year.leftText;
  days.replaceChildren(...times(year.days, (day) => make("i", { class: day < year.days - year.left && "over" })));
}

function showGoal(goal, before) {
  const button = byId("goal");
  button.hidden = !goal;
  if (!goal || goal.label === before?.label) return;
  button.ariaLabel = button.title = goal.label;
  button.dataset.tap = goal.tap;
  button.replaceChildren(picture(goal.picture), steps(goal));
  if (goal.done > before?.done) {
    animate(button, "wiggle");
    afterwards(() => burst(middle(button), 60));
  }
}

function player({ name, picture: face, turn }) {
  const hint = turn && make("span", { class: "unseen" }, ` ${byId("players").dataset.turn}`);
  return make("li", { "aria-current": turn && "true", title: name }, picture(face), make("span", {}, name), hint);
}

export function status({ ear, text, audible, speaking, asked }) {
  const label = byId("ear").lastElementChild;
  if (label.textContent !== text) label.textContent = text;
  byId("ear").dataset.ear = ear;
  byId("ear").title = text;
  byId("wake").hidden = ear !== "paused";
  byId("hush").hidden = !audible || ear === "paused";
  byId("story").classList.toggle("speaking", speaking);
  // Only one voice speaks: the narrator's if there is one, else the screen reader's.
  byId("captions").ariaLive = audible ? "off" : "polite";
  heard(asked);
}

byId("goal").addEventListener("click", () => glanceAt({ ...shown.goal, kind: "goal" }));
