// The line to the game: its feed comes in, and taps go out with the serial of the question they answer.

import { byId } from "./dom.js";

// The second tap of a double tap would land on the next question, whose serial is good.
const SETTLING_MS = 450;
const NOTICE_MS = 8000;
const RETRY_MS = 2000;

let serial = null;
let settledAt = 0;
let settlingTimer, noticeTimer;

export function tell(text, lasting = false) {
  clearTimeout(noticeTimer);
  byId("notice").textContent = text;
  if (text && !lasting) noticeTimer = setTimeout(tell, NOTICE_MS, "");
}

/** Calls `show` with the parts that changed. */
export function follow(show) {
  const texts = byId("notice").dataset;
  let feed;
  let ended = false;

  function connect() {
    feed?.close();
    feed = new EventSource("/events");
    feed.onopen = () => tell("");
    feed.onmessage = (event) => {
      const parts = JSON.parse(event.data);
      ended = Boolean(parts.closed);
      show(parts);
      if (parts.serial) turnTo(parts.serial);
      if (ended) tell(texts.ended, true);
    };
    feed.onerror = () => {
      if (feed.readyState === EventSource.CLOSED) explainAndRetry();
      else tell(ended ? texts.ended : texts.connecting, true);
    };
  }

  /** The browser has given up, most likely because a new game has a new secret. */
  async function explainAndRetry() {
    const response = await fetch("/").catch(() => null);
    if (response?.status === 403) return tell(await response.text(), true);
    tell(ended ? texts.ended : texts.connecting, true);
    setTimeout(() => document.hidden || connect(), RETRY_MS);
  }

  // A browser keeps only six connections to a host, so forgotten tabs must not hold theirs.
  document.addEventListener("visibilitychange", () => (document.hidden ? feed.close() : connect()));
  connect();
}

function turnTo(next) {
  if (serial !== null && next !== serial) settle();
  serial = next;
}

function settle() {
  const mark = (settling) => {
    for (const button of document.querySelectorAll("[data-move]")) button.ariaDisabled = settling ? "true" : null;
  };
  settledAt = performance.now() + SETTLING_MS;
  mark(true);
  clearTimeout(settlingTimer);
  settlingTimer = setTimeout(mark, SETTLING_MS + 5, false);
}

/** Resolves to null, or to the reason why it did not count. */
export async function post(route, body) {
  try {
    const response = await fetch(route, { method: "POST", body });
    return response.ok ? null : await response.text();
  } catch {
    return byId("notice").dataset.connecting;
  }
}

export const send = (route, text) => post(route, JSON.stringify({ serial: serial ?? "", text }));

export const tap = (name) => send("/tap", name);

/** A tap that changes the village. Returns whether it was sent. */
export function move(name, event) {
  if (event.timeStamp < settledAt || event.repeat) return false;
  settle();
  tap(name).then((refusal) => tell(refusal ?? ""));
  return true;
}

export function press(button, event) {
  if (button.hasAttribute("data-move")) return move(button.dataset.tap, event);
  tap(button.dataset.tap);
  return true;
}
