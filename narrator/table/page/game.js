// The line to the game: its feed comes in, and taps go out with the serial of the question they answer.

import { byId } from "./dom.js";
import { isSettling, settle } from "./finger.js";

const NOTICE_MS = 8000;
const RETRY_MS = 2000;

const shown = document.body.dataset; // the sitting, and the serial of its latest reply
let noticeTimer;
let bookings = Promise.resolve();

export function tell(text, lasting = false) {
  if (!byId("gone").hidden) return;
  clearTimeout(noticeTimer);
  byId("notice").textContent = text;
  if (text && !lasting) noticeTimer = setTimeout(tell, NOTICE_MS, "");
}

/** Covers the page with the picture of why there is no game, or with null uncovers it. */
function showGone(why, text = byId("notice").dataset[why] ?? "") {
  clearTimeout(noticeTimer);
  if (byId("notice").textContent !== text) byId("notice").textContent = text;
  byId("gone").hidden = !why;
  byId("gone").dataset.why = why;
  for (const part of document.querySelectorAll("header, main")) part.inert = Boolean(why);
  if (why) document.querySelector("dialog[open]")?.close();
}

/** Calls `show` with the parts that changed. */
export function follow(show) {
  let feed;
  let ended = false;
  const showLost = () => showGone(ended ? "ended" : "connecting");

  function connect() {
    feed?.close();
    feed = new EventSource("/events");
    feed.onopen = () => showGone(null);
    feed.onmessage = (event) => {
      const parts = JSON.parse(event.data);
      const { sitting, lang } = { ...shown, lang: document.documentElement.lang };
      if ((parts.sitting ?? sitting) !== sitting || (parts.language ?? lang) !== lang) return location.reload();
      ended = Boolean(parts.closed);
      show(parts);
      if (shown.serial && parts.serial && parts.serial !== shown.serial) settle();
      if (parts.serial) shown.serial = parts.serial;
      if (ended) showLost();
    };
    feed.onerror = () => (feed.readyState === EventSource.CLOSED ? explainAndRetry() : showLost());
  }

  /** The browser has given up, most likely because a new game has a new secret. */
  async function explainAndRetry() {
    const response = await fetch("/").catch(() => null);
    if (response?.status === 403) return showGone("locked", await response.text());
    showLost();
    setTimeout(() => document.hidden || connect(), RETRY_MS);
  }

  // A browser keeps only six connections to a host, so forgotten tabs must not hold theirs.
  document.addEventListener("visibilitychange", () => (document.hidden ? feed.close() : connect()));
  connect();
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

export const send = (route, text) => post(route, JSON.stringify({ serial: shown.serial ?? "", text }));

export const tap = (name) => send("/tap", name);

const tapOrTell = async (name) => tell((await tap(name)) ?? "");

/** A tap that changes the village. Returns whether it was sent. */
export function move(name, event) {
  if (isSettling() || event.repeat) return false;
  tapOrTell(name);
  settle();
  return true;
}

export function press(button, event) {
  const name = button.dataset.tap;
  if (button.hasAttribute("data-move")) return move(name, event);
  if (button.hasAttribute("data-books")) bookings = bookings.then(() => tapOrTell(name)); // in their order
  else tap(name);
  return true;
}
