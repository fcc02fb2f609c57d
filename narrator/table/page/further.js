// An arrow under the story and the options while there is more of them. Children do not look for scroll bars.

import { byId, scrolling } from "./dom.js";

const SLACK = 14;

for (const arrow of document.querySelectorAll("[data-scrolls]")) {
  const list = byId(arrow.dataset.scrolls);
  const atEnd = () => list.scrollTop + list.clientHeight > list.scrollHeight - SLACK;
  const update = () => {
    const [fits, back] = [list.scrollHeight < list.clientHeight + SLACK, atEnd()];
    arrow.toggleAttribute("hidden", fits);
    arrow.classList.toggle("back", back && !fits);
  };
  list.addEventListener("scroll", update);
  new ResizeObserver(update).observe(list);
  new MutationObserver(() => requestAnimationFrame(update)).observe(list, { childList: true, subtree: true });
  arrow.addEventListener("click", () => {
    list.scrollTo({ top: atEnd() ? 0 : list.scrollTop + 0.8 * list.clientHeight, behavior: scrolling() });
  });
}
