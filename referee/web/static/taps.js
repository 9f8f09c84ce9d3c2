// Tells the taps that a player meant from the slips, and keeps what matters in view.

import { isAsking, setAsking } from "./memory.js";
import { all, fetchPage, fieldsOf, latestOnly, notify, swap } from "./parts.js";
import { controls, isSending, isWaiting, send, shownVersion, startSending } from "./sending.js";
import { closeSheets, openSheet, showInSheet } from "./sheets.js";

const DOUBLE_TAP_MS = 700;
const DOUBLE_TAP_PIXELS = 30;
/** Nobody has read a new page, and aimed at it, sooner than this. */
const REACTION_MS = 700;
const CONTROLS = "[data-do], [data-say], [data-mode], .ending a, #correcting button";

const saying = document.getElementById("saying");
const values = document.getElementById("values");
const verdict = document.getElementById("verdict");
let lastTap = { time: -Infinity, x: 0, y: 0, control: "" };
let movedElsewhereAt = -Infinity;
/** The choices as they were before the last answer. */
let left = {};

/** Why a tap is taken for a slip, if it is. The second half of a double tap may land on something new. */
function slip(event, target) {
  // A key has no place of its own, so it takes that of the control that it works.
  const box = event.target.getBoundingClientRect();
  const [before, time] = [lastTap, performance.now()];
  const control = `${target?.dataset.do} ${target?.getAttribute("value")}`;
  // Every tap is noted, a tab's too: one in between makes the next tap at the same spot a new one.
  lastTap = { time, x: event.clientX || box.x, y: event.clientY || box.y, control, isKey: !event.detail };
  if (!target) return "";
  if (isWaiting()) return "That tap was not taken: the one before is still waiting.";
  if (time - movedElsewhereAt < REACTION_MS && target.dataset.do) {
    return "A move has just come in, so that tap was not played.";
  }
  const isNear = Math.hypot(lastTap.x - before.x, lastTap.y - before.y) < DOUBLE_TAP_PIXELS;
  const isQuick = isSending() || time - before.time < DOUBLE_TAP_MS;
  const counts = "counts" in target.dataset && control === before.control;
  return isNear && isQuick && !counts ? "A double tap counts once. To repeat, pause and tap again." : "";
}

async function tap(target) {
  const { do: action, cell = null, version = shownVersion() } = target.dataset;
  const value = target.getAttribute("value");
  if (target.closest("#words") && !value.endsWith(saying.elements.text.value.trim())) {
    return notify("Wait for the verdict on these words.");
  }
  closeSheets();
  target.classList.add("sending");
  await send({ do: action, value, cell, version }, ["undo", "redo"].includes(action));
  target.classList.remove("sending");
}

function onShown({ detail: { isTap, hasMoved, isElsewhere, hadPicks } }) {
  if (isTap) {
    // On a slow connection, an impatient second tap comes as the answer does.
    lastTap.time = Math.max(lastTap.time, performance.now() - DOUBLE_TAP_MS / 2);
    values?.querySelector("input:not([type=hidden]), select")?.focus();
    if (lastTap.isKey) controls.querySelector("[data-finisher]")?.focus();
  }
  if (isElsewhere) {
    movedElsewhereAt = performance.now();
    if (hadPicks && !isTap) notify("A move has come in, so the one that you had begun was dropped.");
    if (openSheet()?.contains(saying)) suggest();
  }
  if (hasMoved) document.querySelector("#table > .shared.row:first-child")?.scrollIntoView({ block: "nearest" });
  if (isTap || hasMoved) verdict.scrollTop = 0;
  offerTheRest();
  keepPlaces();
  if (isTap || hasMoved) bringIntoView();
}

const lastChoice = () => all("[data-do=tap], [data-do=set]", controls).pop()?.value;
const hiddenBelow = () => controls.scrollHeight - controls.clientHeight - controls.scrollTop;

/** On a small screen the choices scroll. While they are the same ones, they stay where they were. */
function keepPlaces() {
  const isSame = left.choice && left.choice === lastChoice() && !controls.querySelector("[data-do=play]");
  controls.scrollTop = isSame ? controls.scrollTop + hiddenBelow() - left.hiddenBelow : 0;
}

/** A long verdict is set tighter, and takes the table's room unless a move starts there. If need be, it gets a button. */
function offerTheRest() {
  const more = document.getElementById("more");
  if (!more) return;
  const isCut = () => verdict.scrollHeight > verdict.clientHeight + 4;
  more.hidden = true;
  document.body.classList.remove("long-verdict");
  document.body.classList.toggle("no-table", !document.querySelector("#table .lit"));
  document.body.classList.toggle("long-verdict", isCut());
  more.hidden = !isCut();
}

function bringIntoView() {
  const frame = document.getElementById("table").getBoundingClientRect();
  const isSeen = (cell) => {
    const box = cell.getBoundingClientRect();
    return box.top >= frame.top - 8 && box.bottom <= frame.bottom + 8;
  };
  const lit = all("#table .lit:not([value^=button])");
  const wanted = lit.length ? lit : all("#table .picked");
  if (!wanted.length || wanted.every(isSeen)) return;
  const area = wanted[0].closest(".area");
  const isInOneArea = wanted.every((cell) => area.contains(cell));
  if (isInOneArea && area.offsetHeight <= frame.height) area.scrollIntoView({ block: "nearest" });
  else for (const cell of [wanted[wanted.length - 1], wanted[0]]) cell.scrollIntoView({ block: "nearest" });
}

const suggest = latestOnly(async () => {
  const page = await fetchPage(saying.action, fieldsOf(saying));
  if (page) swap(page);
});

function say(text) {
  const composer = saying.closest("dialog");
  if (openSheet() !== composer) {
    closeSheets();
    composer.showModal();
  }
  saying.elements.text.value = text;
  suggest();
}

/** The notice is at the top of the page, and the eyes are on the finger. */
function markDropped(target) {
  for (const each of all(".dropped")) each.classList.remove("dropped");
  if (!target) return;
  target.getBoundingClientRect(); // Lets the animation start again.
  target.classList.add("dropped");
}

function onActivate(event) {
  const target = event.target.closest(CONTROLS);
  const reason = slip(event, target);
  notify(reason);
  markDropped(reason && target);
  if (reason) event.preventDefault();
  else if (event.target.closest("[data-back-word]")) say(saying.elements.text.value.replace(/\S*\s*$/, ""));
  else if (event.target.closest("#more")) showInSheet("Verdict", ...verdict.cloneNode(true).childNodes);
  else if (target?.matches("[data-say]")) say(target.dataset.say);
  else if (target?.matches("[data-do]")) tap(target);
  else if (target?.matches("[data-mode]")) {
    closeSheets();
    setAsking(target.dataset.mode === "ask");
    send({ do: "cancel" });
  }
}

/** The nearest cell in an arrow's direction. */
function neighbour(cell, [dx, dy]) {
  const centre = (each) => {
    const box = each.getBoundingClientRect();
    return [box.left + box.width / 2, box.top + box.height / 2];
  };
  const [x, y] = centre(cell);
  const costs = all("[data-cell]").map((other) => {
    const [otherX, otherY] = centre(other);
    const ahead = (otherX - x) * dx + (otherY - y) * dy;
    return [ahead > 4 ? ahead + 3 * Math.abs((otherX - x) * dy + (otherY - y) * dx) * (dx ? 0.4 : 1) : Infinity, other];
  });
  const [cost, nearest] = costs.reduce((best, each) => (each[0] < best[0] ? each : best));
  return cost < Infinity ? nearest : cell;
}

function onKey(event) {
  const direction = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (direction && event.target.matches("[data-cell]")) neighbour(event.target, direction).focus();
  else if (["Enter", " "].includes(event.key) && event.target.matches("g[data-do]")) onActivate(event);
  else if (event.key === "Enter" && event.target.matches("[data-sets]")) event.target.blur();
  else if (event.key === "Escape" && !openSheet() && controls.elements.pick) send({ do: "cancel" });
  else return;
  event.preventDefault();
}

export function startTaps() {
  if (!controls) return;
  document.addEventListener("click", onActivate);
  document.addEventListener("keydown", onKey);
  controls.addEventListener("leaving", () => (left = { choice: lastChoice(), hiddenBelow: hiddenBelow() }));
  controls.addEventListener("scroll", () => controls.classList.toggle("is-scrolled", controls.scrollTop > 0));
  controls.addEventListener("shown", onShown);
  controls.addEventListener("change", ({ target }) => target.value && send({ do: "set", value: target.value }));
  window.addEventListener("resize", offerTheRest);
  verdict.addEventListener("toggle", offerTheRest, true);
  document.fonts.ready.then(offerTheRest);
  bringIntoView();
  startSending();
  if (!saying) return;
  values.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!isSending()) send({ ...Object.fromEntries(fieldsOf(values)), do: "define" });
  });
  saying.addEventListener("input", suggest);
  saying.addEventListener("submit", (event) => {
    event.preventDefault();
    if (isWaiting()) return;
    const version = document.querySelector("#words [data-version]")?.dataset.version ?? shownVersion();
    closeSheets();
    send({ do: isAsking() ? "ask" : "play", value: saying.elements.text.value, version });
  });
}
