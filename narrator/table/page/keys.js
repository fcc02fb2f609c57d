// The keyboard, much as at the terminal: the browser has taken the keys away from there.

import { byId } from "./dom.js";
import { move, press, send, tap, tell } from "./game.js";

const words = byId("words");
let browsing = false; // the space bar began this round of options, and so must not also be its yes

byId("typing").addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = words.value.trim();
  if (!text) return;
  words.value = "";
  if (/^\d+$/.test(text)) byId("question").focus({ preventScroll: true });
  const refusal = await send("/words", text);
  tell(refusal ?? "");
  if (refusal) words.value ||= text;
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.repeat && key === "Enter") event.preventDefault(); // a held key would make move after move
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog")) return;
  if (key === "Escape") tap("command:stop");
  if (target === words || !byId("shortcuts").checked) return;
  if (key !== " " && key.length === 1) takeOrType(event);
  else if (!target.closest("button, a, [tabindex='0']")) goRound(event);
});

/** Space brings the next option, and Enter takes it. */
function goRound(event) {
  const proposing = !byId("yes-or-no").hidden;
  if (event.key === "Enter" && proposing) move("command:yes", event);
  if (event.key !== " ") return;
  event.preventDefault();
  const sent = move(proposing && browsing ? "command:no" : "command:space", event);
  if (sent && !proposing) browsing = true;
}

new MutationObserver(() => byId("yes-or-no").hidden && (browsing = false)).observe(byId("yes-or-no"), { attributes: true });

/** A digit takes its option at once, unless it may be the beginning of a longer number. */
function takeOrType(event) {
  const options = [...document.querySelectorAll("[data-number]")];
  const meant = options.filter((option) => option.dataset.number.startsWith(event.key));
  if (meant.length === 1) press(meant[0], event);
  else words.focus();
}
