// Sends each tap, and follows the game as other phones and programs change it.

import { all, fieldsOf, latestOnly, request, sayOffline, swap } from "./parts.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;
const RETRY_MS = 1000;
const WAIT_MS = 30_000;

const controls = document.querySelector("[data-controls]");
const saying = document.getElementById("saying");
const values = document.getElementById("values");
let sending = null;
let lastTap = { time: -Infinity, x: 0, y: 0 };

/** The second half of a double tap may land on whatever the first half has just put under the finger. */
function isEcho(event) {
  // A key has no place of its own, so it takes that of the control that it works.
  const box = event.target.getBoundingClientRect();
  const [before, tap] = [lastTap, { time: event.timeStamp, x: event.clientX || box.x, y: event.clientY || box.y }];
  lastTap = tap;
  return tap.time - before.time < DOUBLE_TAP_MS && Math.hypot(tap.x - before.x, tap.y - before.y) < DOUBLE_TAP_PIXELS;
}

/** Requests go one at a time, since each sends back the taps that the one before it returned. */
async function send(extra) {
  while (sending) await sending;
  const fields = fieldsOf(controls);
  for (const [key, value] of Object.entries(extra)) value === null ? fields.delete(key) : fields.set(key, value);
  document.body.setAttribute("data-busy", "");
  sending = request(controls.getAttribute("action"), fields, controls.method);
  const page = await sending;
  sending = null;
  const before = controls.elements.version?.value;
  if (page) swap(page);
  values?.querySelector("input:not([type=hidden]), select")?.focus();
  if (before !== controls.elements.version?.value) showNewTurn();
  if (page && "inAddress" in controls.dataset) history.replaceState(null, "", `?${fieldsOf(controls)}`);
  document.body.removeAttribute("data-busy");
}

async function tap(target) {
  // The version is the one that the player was looking at, even if the page catches up before this is sent.
  const version = target.dataset.version ?? controls.elements.version?.value ?? null;
  all("dialog[open]").forEach((dialog) => dialog.close());
  await send({ do: target.dataset.do, value: target.getAttribute("value"), cell: target.dataset.cell ?? null, version });
  controls.scrollTop = document.getElementById("verdict").scrollTop = 0;
  bringIntoView();
}

function showNewTurn() {
  document.querySelector("#table > .shared.row:first-child")?.scrollIntoView({ block: "nearest" });
  document.getElementById("verdict").scrollTop = 0;
  bringIntoView();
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
  else for (const cell of [wanted.at(-1), wanted[0]]) cell.scrollIntoView({ block: "nearest" });
}

const suggest = latestOnly(async () => {
  const page = await request(saying.action, fieldsOf(saying));
  if (page) swap(page);
});

function say(text) {
  const composer = saying.closest("dialog");
  if (!composer.open) {
    all("dialog[open]").forEach((dialog) => dialog.close());
    composer.showModal();
  }
  saying.elements.text.value = text;
  suggest();
}

function onActivate(event) {
  const target = event.target.closest("[data-do], [data-say], [data-asking], [data-back-word]");
  // Every tap is noted, a tab's too: one in between makes the next tap at the same spot a new one.
  const isRepeat = isEcho(event);
  if (!target) return;
  if ("backWord" in target.dataset) return say(saying.elements.text.value.replace(/\S*\s*$/, ""));
  if (isRepeat) return;
  if ("say" in target.dataset) return say(target.dataset.say);
  if ("do" in target.dataset) return tap(target);
  target.closest("dialog")?.close();
  send({ do: "look", asking: controls.elements.asking ? null : "1" });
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
  else if (event.key === "Escape" && !document.querySelector("dialog[open]") && controls.elements.pick) send({ do: "cancel" });
  else return;
  event.preventDefault();
}

/** One request waits at a time, and none while the page is hidden: a browser has only six connections to a host. */
async function follow(address) {
  let waiting;
  let wake = () => {};
  const restart = () => {
    waiting?.abort();
    wake();
  };
  const nap = (ms) => new Promise((resolve) => ((wake = resolve), ms && setTimeout(resolve, ms)));
  document.addEventListener("visibilitychange", restart);
  for (const name of ["online", "pageshow"]) window.addEventListener(name, restart);
  for (let isLost = false; ; ) {
    while (document.hidden) await nap();
    waiting = new AbortController();
    const timer = setTimeout(restart, WAIT_MS);
    try {
      const known = isLost ? "" : controls.elements.mark.value;
      const response = await fetch(`${address}?mark=${known}`, { signal: waiting.signal });
      const mark = await response.text();
      isLost = !response.ok;
      if (isLost || !known) sayOffline(isLost ? mark : "");
      while (sending) await sending;
      if (!isLost && mark !== controls.elements.mark.value) await send({ do: "look" });
      if (mark !== controls.elements.mark.value) await nap(RETRY_MS);
    } catch {
      isLost = true;
      if (!waiting.signal.aborted) {
        sayOffline("Reconnecting… Every move so far is saved.");
        await nap(RETRY_MS);
      }
    }
    clearTimeout(timer);
  }
}

export function startTaps() {
  if (!controls) return;
  document.addEventListener("click", onActivate);
  document.addEventListener("keydown", onKey);
  controls.addEventListener("change", ({ target }) => target.value && send({ do: "set", value: target.value }));
  bringIntoView();
  if (!saying) return;
  values.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!sending) send({ ...Object.fromEntries(fieldsOf(values)), do: "define" });
  });
  saying.addEventListener("input", suggest);
  saying.addEventListener("submit", async (event) => {
    event.preventDefault();
    const version = document.querySelector("#words [data-version]")?.dataset.version ?? controls.elements.version.value;
    saying.closest("dialog").close();
    await send({ do: controls.elements.asking ? "ask" : "play", value: saying.elements.text.value, version });
  });
  follow(document.getElementById("changes").href);
}
