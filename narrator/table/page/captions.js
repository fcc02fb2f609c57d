// What the narrator says, a paragraph for each reply and speaker.

import { visit } from "./board.js";
import { byId, make, scrolling, whenBuilt } from "./dom.js";
import { picture } from "./pictures.js";
import { speaker } from "./stage.js";

const log = byId("captions");
const sentences = new Map();
let inView = null;
let visited = null;

export function captions({ lines, inView: wanted, sounding }) {
  // Sentences are only ever appended, so that a screen reader hears each of them once.
  const [first] = sentences;
  if (first && (first[0] !== lines[0]?.id || first[1].textContent !== lines[0].text)) {
    sentences.clear();
    log.replaceChildren();
    whenBuilt(() => log.scrollTo(0, 0));
  }
  for (const line of lines.filter(({ id }) => !sentences.has(id))) add(line);
  const sentence = sentences.get(wanted);
  log.querySelector(".now")?.classList.remove("now");
  if (sounding) sentence?.classList.add("now");
  if (sentence && sentence !== inView) whenBuilt(() => bringIntoView(sentence, sounding));
  inView = sentence;
  showSpeaker(lines, wanted, sounding);
}

/** Whoever is being heard. Without sound, the last who spoke in the reply. */
function showSpeaker(lines, from, sounding) {
  const spoken = lines.filter(({ kind }) => kind !== "sound");
  const isSilent = log.ariaLive === "polite";
  const line = sounding ? spoken.at(-1) : isSilent && spoken.filter(({ id, portrait }) => id >= from && portrait).at(-1);
  speaker(line);
  if (sounding && line?.home && line.speaker !== visited) whenBuilt(() => visit(line.home));
  visited = line?.speaker;
}

function add({ id, text, reply, kind, speaker, portrait }) {
  const voice = `${reply} ${kind} ${speaker ?? ""}`;
  if (log.lastElementChild?.dataset.voice !== voice) {
    const name = speaker && make("b", {}, `${speaker}: `);
    const attributes = { class: speaker ? "speech" : kind, "data-voice": voice };
    log.append(make("p", attributes, portrait && picture(portrait), name));
  }
  sentences.set(id, make("span", {}, text));
  log.lastElementChild.append(sentences.get(id), " ");
}

/** A sounding sentence is kept in the middle. Without sound, a reply is shown from its beginning. */
function bringIntoView(sentence, sounding) {
  const room = sounding ? Math.max(0, log.clientHeight - sentence.offsetHeight) / 2 : 0;
  log.scrollTo({ top: sentence.offsetTop - room - 20, behavior: sounding ? scrolling() : "instant" });
}
