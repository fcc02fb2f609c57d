// The menu, and the settings that each screen keeps for itself.

import { byId } from "./dom.js";

function remember(id, apply = () => {}) {
  const box = byId(id);
  const stored = attempt(() => localStorage.getItem(id));
  if (stored) box.checked = stored === "true";
  apply(box.checked);
  box.addEventListener("change", () => {
    apply(box.checked);
    attempt(() => localStorage.setItem(id, box.checked));
  });
}

/** A browser that is set to store nothing throws. */
function attempt(access) {
  try {
    return access();
  } catch {
    return null;
  }
}

remember("large-text", (large) => document.documentElement.classList.toggle("large-text", large));
remember("shortcuts");
byId("invitation").hidden = !byId("invitation").dataset.url;
byId("open-menu").addEventListener("click", () => byId("menu").showModal());
for (const button of document.querySelectorAll("[data-close]")) {
  button.addEventListener("click", () => button.closest("dialog").close());
}
