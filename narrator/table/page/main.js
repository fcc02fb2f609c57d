// Shows each part of the feed as it changes.

import { board } from "./board.js";
import { books } from "./books.js";
import { box } from "./box.js";
import { captions } from "./captions.js";
import "./further.js";
import { follow, press } from "./game.js";
import { group, status } from "./header.js";
import "./keys.js";
import "./menu.js";
import { keep } from "./pictures.js";
import { placing } from "./placing.js";
import { named, prompt } from "./prompt.js";
import { occasion } from "./stage.js";

const PARTS = { status, group, box, books, prompt, board, placing, occasion, named, captions };

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-tap]");
  if (button && press(button, event)) button.closest("dialog")?.close();
});

function layOut({ board: withBoard, box: withBox }) {
  const { classList } = document.body;
  if (withBoard !== undefined) classList.toggle("with-board", withBoard !== null);
  if (withBox !== undefined) classList.toggle("with-box", withBox !== null);
  classList.toggle("bare", !document.body.matches(".with-board, .with-box"));
}

follow((parts) => {
  keep(parts.pictures);
  layOut(parts);
  for (const [name, show] of Object.entries(PARTS)) {
    if (name in parts) show(parts[name]);
  }
});
