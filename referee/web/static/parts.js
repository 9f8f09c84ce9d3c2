// Asking the server for a page's parts, and putting them in place. The server decides everything.

import { isAsking } from "./memory.js";
import { openSheet } from "./sheets.js";

export const RETRY_MS = 1000;
const ANSWER_MS = 30_000;
const NOTICE_MS = 4000;
const shown = new WeakMap();
let noticeTimer;

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const fieldsOf = (form) => new URLSearchParams(new FormData(form));
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function putInAddress(form) {
  // Safari throws if the address changes very often, as it does under a slider.
  try {
    history.replaceState(null, "", `?${fieldsOf(form)}`);
  } catch {}
}

/** A warning that stays until it is taken back with "". */
export function sayOffline(message) {
  const banner = document.getElementById("offline");
  if (banner.textContent !== message) banner.textContent = message;
}

/** A few words that go away by themselves. */
export function notify(message) {
  const notice = document.getElementById("notice");
  notice.textContent = message;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.textContent = ""), NOTICE_MS);
}

/** The answer as a document, or null if it is a refusal in plain words, which the banner shows. Throws if none comes. */
export async function fetchPage(address, fields, method = "get", ms = ANSWER_MS) {
  const url = new URL(address, location);
  const sent = new URLSearchParams(fields ?? url.search);
  if (isAsking()) sent.set("asking", "1");
  if (method === "get") url.search = sent;
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), ms);
  try {
    const response = await fetch(url, { method, body: method === "post" ? sent : undefined, signal: limit.signal });
    const text = await response.text();
    const isPage = response.headers.get("content-type")?.startsWith("text/html");
    sayOffline(isPage ? "" : text || `The referee could not answer (${response.status}).`);
    return isPage ? new DOMParser().parseFromString(text, "text/html") : null;
  } finally {
    clearTimeout(timer);
  }
}

/** As `fetchPage`, but null if no answer comes, in which case too the banner says why. */
export function request(address, fields, method) {
  return fetchPage(address, fields, method).catch(() => {
    sayOffline("No answer from the referee. Check the connection, and try again.");
    return null;
  });
}

/** A part that is unchanged is left alone, so that a screen reader does not say it again. */
export function swap(page) {
  const focused = document.activeElement;
  for (const fresh of all("[data-part]", page)) {
    const part = document.getElementById(fresh.id);
    const html = fresh.innerHTML;
    if (part && (html !== shown.get(part) || fresh.querySelector("time"))) {
      shown.set(part, html);
      part.replaceChildren(...fresh.childNodes);
    }
  }
  if (!focused.isConnected) refocus(focused);
  document.dispatchEvent(new Event("swapped"));
}

function refocus(gone) {
  const key = ["data-cell", "data-go", "value"].find((name) => gone.hasAttribute(name));
  const twin = key && all(`[${key}]`).filter((each) => each.getAttribute(key) === gone.getAttribute(key)).pop();
  (twin || openSheet()?.querySelector("#words button") || document.getElementById("prompt"))?.focus({
    preventScroll: true,
  });
}

/** Runs `task` one call at a time, and again until it is answered. Calls that arrive meanwhile come to one more run. */
export function latestOnly(task) {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    document.body.setAttribute("data-busy", "");
    while (isWanted) {
      isWanted = false;
      await task().catch(() => {
        isWanted = true;
        document.body.setAttribute("data-stale", ""); // The last answer is no longer that of the form.
        sayOffline("No answer from the referee. Trying again…");
        return sleep(RETRY_MS);
      });
    }
    isRunning = false;
    document.body.removeAttribute("data-busy");
  };
}
