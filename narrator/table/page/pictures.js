// A picture is either an address, or the name of one that the feed has enclosed.

import { make } from "./dom.js";

const enclosed = new Map();

export function keep(pictures) {
  for (const [name, svg] of Object.entries(pictures)) enclosed.set(name, svg);
}

/** An enclosed one becomes part of the page: as an image it would take three times as long, and a frame more. */
export function picture(name, className) {
  if (!enclosed.has(name)) return make("img", { src: name, alt: "", class: className, draggable: "false" });
  const holder = make("div");
  holder.innerHTML = enclosed.get(name); // drawn by the narrator: a pack can bring no markup
  const svg = holder.firstElementChild;
  svg.dataset.picture = name;
  svg.ariaHidden = "true";
  if (className) svg.classList.add(className);
  return svg;
}

/** Makes it the only picture in that place. */
export function hang(place, name) {
  if (place.firstElementChild?.dataset.picture !== name) place.replaceChildren(picture(name));
}
