// The year, the players and the narrator's ear.

import { byId, make, picture, times } from "./dom.js";

export function group({ village, players, year, goal }) {
  byId("village").textContent = document.title = village;
  byId("players").replaceChildren(...players.map(player));
  byId("year").hidden = !year;
  showGoal(goal);
  if (!year) return;
  byId("year").firstElementChild.textContent = year.text;
  const days = byId("days");
  days.ariaLabel = days.title = year.leftText;
  days.replaceChildren(...times(year.days, (day) => make("i", { class: day < year.days - year.left && "over" })));
}

function showGoal(goal) {
  const button = byId("goal");
  button.hidden = !goal;
  if (!goal) return;
  button.ariaLabel = button.title = goal.label;
  button.dataset.tap = goal.tap;
  const steps = times(goal.of, (step) => make("i", { class: step < goal.done && "done" }));
  button.replaceChildren(make("span", { class: "steps" }, steps), make("span", { class: "wish" }, goal.title));
}

function player({ name, picture: face, turn }) {
  const hint = turn && make("span", { class: "unseen" }, ` ${byId("players").dataset.turn}`);
  return make("li", { "aria-current": turn && "true", title: name }, picture(face), make("span", {}, name), hint);
}

export function status({ ear, text, audible, speaking }) {
  const label = byId("ear").lastElementChild;
  if (label.textContent !== text) label.textContent = text;
  byId("ear").dataset.ear = ear;
  byId("ear").title = text;
  byId("wake").hidden = ear !== "paused";
  byId("hush").hidden = !audible;
  byId("story").classList.toggle("speaking", speaking);
  // Only one voice speaks: the narrator's if there is one, else the screen reader's.
  byId("captions").ariaLive = audible ? "off" : "polite";
}
