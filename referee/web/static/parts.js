// Asking the server for a page's parts, and putting them in place. The server decides everything.

const ANSWER_MS = 30_000;
const shown = new WeakMap();

export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const fieldsOf = (form) => new URLSearchParams(new FormData(form));

export function sayOffline(message) {
  const banner = document.getElementById("offline");
  if (banner.textContent !== message) banner.textContent = message;
}

/** The answer as a document, or null if there is none, in which case the banner says why. */
export async function request(address, fields, method = "get") {
  const url = new URL(address, location);
  if (method === "get" && fields) url.search = fields;
  try {
    const body = method === "post" ? fields : undefined;
    const response = await fetch(url, { method, body, signal: AbortSignal.timeout(ANSWER_MS) });
    const text = await response.text();
    const isPage = response.headers.get("content-type")?.startsWith("text/html");
    sayOffline(isPage ? "" : text);
    return isPage ? new DOMParser().parseFromString(text, "text/html") : null;
  } catch {
    sayOffline("No answer from the referee. Check the last move before you try again.");
    return null;
  }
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
  const key = ["data-cell", "data-go"].find((name) => gone.hasAttribute(name));
  const twin = key && all(`[${key}]`).findLast((each) => each.getAttribute(key) === gone.getAttribute(key));
  (twin || document.querySelector("dialog[open] #words button") || document.getElementById("prompt"))?.focus({
    preventScroll: true,
  });
}

/** Runs `task` one call at a time. Calls that arrive meanwhile come to one more run. */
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
      await task();
    }
    isRunning = false;
    document.body.removeAttribute("data-busy");
  };
}
