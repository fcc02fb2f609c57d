// Building the page. Text always goes in as text, never as markup.

export const byId = (id) => document.getElementById(id);

/** Attributes that are null, undefined or false are left out, and so are such children. */
export function make(tag, attributes = {}, ...children) {
  const given = (value) => value !== null && value !== undefined && value !== false;
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (given(value)) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(given));
  return element;
}

export const times = (count, build) => Array.from({ length: count }, (_, index) => build(index));

/** Replaces the children. The keyboard stays on the same button, or else goes to the question. */
export function refill(container, children, { sameButton = true } = {}) {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  container.replaceChildren(...children);
  if (!focused) return;
  const twin = [...container.querySelectorAll("[data-tap]")].find((b) => b.dataset.tap === focused.dataset.tap);
  ((sameButton && twin) || byId("question")).focus({ preventScroll: true });
}

/** Once every part has made its changes, so that the page is laid out once and not for each that measures. */
export const whenBuilt = (measure) => queueMicrotask(measure);

/** Its place on the board, in cells. */
export function lay(element, cells) {
  for (const [name, value] of Object.entries(cells)) element.style.setProperty(`--${name}`, value);
  return element;
}

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const scrolling = () => (isCalm() ? "instant" : "smooth");

const endings = new WeakMap();

/** Gives it that class for as long as its animation takes, whether or not anything may move. */
export function animate(element, className, milliseconds = 700) {
  element.classList.add(className);
  clearTimeout(endings.get(element));
  endings.set(element, setTimeout(() => element.classList.remove(className), milliseconds));
}
