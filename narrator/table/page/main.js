// Shows each part of the feed as it changes.

import { board, keepLayers, stickers } from "./board.js";
import { books } from "./books.js";
import { box } from "./box.js";
import { captions } from "./captions.js";
import "./further.js";
import { follow, press } from "./game.js";
import { group, status } from "./header.js";
import "./keys.js";
import "./menu.js";
import { placing } from "./placing.js";
import { named, prompt } from "./prompt.js";
import { occasion } from "./stage.js";

// In this order: captions scroll within the room that the others leave.
const PARTS = { status, group, box, books, prompt, board, stickers, placing, occasion, named, captions };

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-tap]");
  if (button && press(button, event)) button.closest("dialog")?.close();
});

/** First of all, since the parts measure the room that they have. */
function layOut({ board: layers, box: withBox }) {
  const { classList } = document.body;
  if (layers) classList.toggle("with-board", layers.length > 0);
  if (withBox !== undefined) classList.toggle("with-box", withBox !== null);
  classList.toggle("bare", !document.body.matches(".with-board, .with-box"));
}

follow((parts) => {
  keepLayers(parts);
  layOut(parts);
  for (const [name, show] of Object.entries(PARTS)) {
    if (name in parts) show(parts[name]);
  }
});
