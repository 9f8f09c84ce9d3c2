// A card's whole face, on a long press, a right click or the F key. Looking at a card never plays it.

const HOLD_MS = 450;
const SLIP_PIXELS = 10;

const sheet = document.getElementById("face");
let press = null;
/** True from the moment that a press shows a face until the next press, so that lifting the finger does nothing. */
let isHeld = false;

const cardAt = (event) => event.target.closest?.("[data-face]");

function show(card) {
  const words = card.getAttribute("aria-label") ?? [...card.children].map((part) => part.textContent).join(" ");
  const caption = Object.assign(document.createElement("figcaption"), {
    textContent: words.replace(/, (can be tapped|chosen)$/, ""),
  });
  const picture = card.dataset.face ? [Object.assign(new Image(), { src: card.dataset.face, alt: "" })] : [];
  sheet.querySelector("figure").replaceChildren(...picture, caption);
  if (!sheet.hasAttribute("open")) sheet.showModal();
}

function release() {
  clearTimeout(press?.timer);
  press = null;
}

function hold(card) {
  release();
  isHeld = true;
  show(card);
}

const listeners = {
  pointerdown(event) {
    const card = cardAt(event);
    release();
    isHeld = false;
    if (card) press = { x: event.clientX, y: event.clientY, timer: setTimeout(hold, HOLD_MS, card) };
  },
  pointermove(event) {
    if (press && Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLIP_PIXELS) release();
  },
  pointerup: release,
  pointercancel: release,
  contextmenu(event) {
    const card = cardAt(event);
    if (card || sheet.contains(event.target)) event.preventDefault();
    if (card) hold(card);
  },
  click(event) {
    if (!isHeld && !sheet.contains(event.target)) return;
    event.stopPropagation();
    event.preventDefault();
    if (!isHeld) sheet.close();
    isHeld = false;
  },
  keydown(event) {
    isHeld = false;
    if (event.key?.toLowerCase() !== "f" || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (sheet.hasAttribute("open")) sheet.close();
    else if (cardAt(event)) show(cardAt(event));
  },
  error(event) {
    if (event.target.closest?.("[data-face], #face")) event.target.remove();
  },
};
for (const [type, listener] of Object.entries(listeners)) document.addEventListener(type, listener, { capture: true });
