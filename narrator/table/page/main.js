// Shows each part of the feed as it changes.

import { board, stickers } from "./board.js";
import { books } from "./books.js";
import { box } from "./box.js";
import { captions } from "./captions.js";
import "./further.js";
import { follow, press } from "./game.js";
import { group, status } from "./header.js";
import "./keys.js";
import "./menu.js";
import { placing } from "./placing.js";
import { prompt } from "./prompt.js";

function language(code) {
  if (code !== document.documentElement.lang) location.reload();
}

// In this order: captions scroll within the room that the others leave.
const PARTS = { language, status, group, box, books, prompt, board, stickers, placing, captions };

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-tap]");
  if (button && press(button, event)) button.closest("dialog")?.close();
});

follow((parts) => {
  for (const [name, show] of Object.entries(PARTS)) {
    if (name in parts) show(parts[name]);
  }
});
