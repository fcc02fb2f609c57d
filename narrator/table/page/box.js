// Playing with the box: photographing a card, and correcting what was read.

import { byId } from "./dom.js";
import { post, send, tell } from "./game.js";

const dialog = byId("correction");
const lastRead = byId("last-read").querySelector("p");
let corrected = null;

export function box(part) {
  byId("box").hidden = !part;
  byId("last-read").hidden = !part?.lastRead;
  lastRead.textContent = part?.lastRead ?? "";
  // Another card has come meanwhile, and the correction would be taken for that one.
  if (dialog.open && lastRead.textContent !== corrected) dialog.close();
}

byId("photograph").addEventListener("click", () => byId("photo").click());
byId("photo").addEventListener("change", async ({ target }) => {
  const [photo] = target.files;
  if (!photo) return;
  tell(byId("photograph").dataset.reading, true);
  tell((await post("/photo", photo)) ?? "");
  target.value = "";
});

byId("correct").addEventListener("click", () => {
  byId("card-text").value = corrected = lastRead.textContent;
  byId("correct-fault").textContent = "";
  dialog.showModal();
  byId("card-text").focus();
});
dialog.querySelector("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const refusal = await send("/correction", byId("card-text").value);
  byId("correct-fault").textContent = refusal ?? "";
  if (!refusal) dialog.close();
});
