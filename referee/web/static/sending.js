// Gets each tap to the referee exactly once, and follows the game as other phones and programs change it.

import { isAsking, keptForThisPage } from "./memory.js";
import { RETRY_MS, fetchPage, fieldsOf, putInAddress, sayOffline, sleep, swap } from "./parts.js";

const WARN_MS = 3000;
const ANSWER_MS = 8000;
const WAIT_MS = 30_000;
const HOLD_MS = 1000;
const WAITING = "No answer from the referee. Your tap is kept, and goes through when the connection is back.";

export const controls = document.querySelector("[data-controls]");
export const shownVersion = () => controls.elements.version?.value ?? null;

const unsent = keptForThisPage("unsent");
/** The taps that have no answer yet, oldest first. */
const taps = [];
let last = Promise.resolve();
let isStuck = false;
let fingerLifted = null;

export const isSending = () => taps.length > 0;
/** A tap has waited so long that the page is out of date, and more taps would be made blind. */
export const isWaiting = () => isStuck;

/** Requests go one at a time, since each sends back the picks that the one before it returned. */
function inTurn(task) {
  document.body.setAttribute("data-busy", "");
  const mine = last.then(task).finally(() => last === settled && document.body.removeAttribute("data-busy"));
  const settled = (last = mine.catch(() => {}));
  return mine;
}

function fieldsWith(extra) {
  const fields = fieldsOf(controls);
  for (const [key, value] of Object.entries(extra)) value === null ? fields.delete(key) : fields.set(key, value);
  return fields;
}

const post = (fields, ms) => fetchPage(controls.getAttribute("action"), fields, controls.method, ms);

/** The `shown` event says whether a tap brought the page, and whether the game has moved, here or elsewhere. */
async function show(page, isTap, isRecorded = false) {
  // A finger that is down lifts from what it came down on.
  if (fingerLifted) await Promise.race([fingerLifted, sleep(HOLD_MS)]);
  const [before, hadPicks] = [shownVersion(), Boolean(controls.elements.pick)];
  controls.dispatchEvent(new Event("leaving"));
  swap(page);
  if ("inAddress" in controls.dataset) putInAddress(controls);
  const hasMoved = before !== shownVersion();
  const isElsewhere = hasMoved && !isRecorded;
  controls.dispatchEvent(new CustomEvent("shown", { detail: { isTap, hasMoved, isElsewhere, hadPicks } }));
}

function warn() {
  isStuck = true;
  sayOffline(WAITING);
}

/** The ticket lets the referee know a tap that it has carried out already. */
async function insist(fields) {
  if (controls.method === "post") unsent.set(String(fields));
  for (let ms = ANSWER_MS; ; ms = Math.min(2 * ms, WAIT_MS)) {
    try {
      const page = await post(fields, ms);
      unsent.set(null);
      return page;
    } catch {
      warn();
      if (controls.method === "post") fields.set("resent", "1");
      await sleep(RETRY_MS);
    }
  }
}

/** A tap is played on the version that the player saw. One that `counts` may follow on from this phone's own taps. */
export function send(extra, counts = false) {
  const ticket = controls.method === "post" ? crypto.getRandomValues(new Uint32Array(3)).join("-") : null;
  const tap = { counts, extra: { version: shownVersion(), asking: isAsking() ? "1" : null, ticket, ...extra } };
  return deliver(tap, () => fieldsWith(tap.extra));
}

function deliver(tap, fields) {
  const timer = setTimeout(warn, WARN_MS);
  taps.push(tap);
  return inTurn(async () => {
    const page = await insist(fields());
    clearTimeout(timer);
    isStuck = false;
    const isRecorded = Boolean(page?.querySelector("[data-recorded]"));
    if (page) await show(page, true, isRecorded);
    taps.shift();
    for (const next of isRecorded ? taps : []) {
      if (next.counts && next.extra.version === tap.extra.version) next.extra.version = shownVersion();
    }
  });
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
  const shownMark = () => controls.elements.mark.value;
  document.addEventListener("visibilitychange", restart);
  for (const name of ["online", "offline", "pageshow"]) window.addEventListener(name, restart);
  for (let isLost = false; ; ) {
    while (document.hidden) await nap();
    waiting = new AbortController();
    // A network that swallows requests gives no error, so silence counts as one.
    let isSilent = false;
    const timer = setTimeout(() => ((isSilent = true), restart()), WAIT_MS);
    try {
      const known = shownMark();
      const response = await fetch(`${address}?mark=${isLost ? "" : known}`, { signal: waiting.signal });
      const mark = await response.text();
      if (!isSending() && (isLost || !response.ok)) sayOffline(response.ok ? "" : mark);
      isLost = !response.ok;
      while (isSending()) await last;
      // An answer to this phone's own tap may have brought the page further than this news.
      if (!isLost && mark !== known && shownMark() === known) await inTurn(look);
      if (mark !== known && shownMark() === known) await nap(RETRY_MS);
    } catch {
      isLost = true;
      if (isSilent || !waiting.signal.aborted) {
        if (!isWaiting()) sayOffline("No connection to the referee. Reconnecting… Every move shown is saved.");
        await nap(RETRY_MS);
      }
    }
    clearTimeout(timer);
  }
}

async function look() {
  const page = await post(fieldsWith({ do: "look" }), ANSWER_MS);
  if (!page) return;
  if (page.querySelector("[name=version]")?.value === shownVersion()) keepAnswer(page);
  await show(page, false);
}

/** The clock was set, or pictures have come. That must not take away a refusal, a correction or a half-filled form. */
function keepAnswer(page) {
  for (const id of ["verdict", "values", "correcting"]) page.getElementById(id).remove();
  if (document.querySelector("#correcting .account")) {
    // No taps are offered while an account is being read.
    for (const part of page.querySelectorAll("#table, #controls > :not(input)")) part.remove();
  }
  const override = controls.querySelector("[data-override]");
  if (override) page.querySelector("#controls .buttons")?.append(override.cloneNode(true));
}

function watchFinger() {
  let lift = () => {};
  document.addEventListener("pointerdown", () => {
    lift();
    fingerLifted = new Promise((resolve) => (lift = resolve));
  });
  // The click, if there is one, comes just after the finger lifts.
  for (const name of ["pointerup", "pointercancel"]) document.addEventListener(name, () => setTimeout(lift, 100));
  window.addEventListener("click", () => lift());
}

export function startSending() {
  watchFinger();
  if (unsent.get()) {
    const fields = new URLSearchParams(`${unsent.get()}&resent=1`);
    deliver({ extra: {} }, () => fields);
  }
  const changes = document.getElementById("changes");
  if (!changes) return;
  if (isAsking() !== Boolean(controls.elements.asking)) send({ do: "look" });
  follow(changes.href);
}
