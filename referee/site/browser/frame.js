// Shows the companion's pages, unchanged, in a frame, so that Python outlives them.
// Their links, forms and fetches go to Python. The page's address is kept after the # of the site's own.

import { HOME, VERSION } from "./offline.js";

const ROOT = `${HOME}${VERSION}/app`;
const ADOPTION = `<script src="${new URL("adopt.js", import.meta.url).pathname}"></script>`;

const isPage = (url) => url.href.startsWith(`${ROOT}/`);
const withoutHash = (url) => String(url).split("#")[0];
const header = (answer, name) => answer.headers.find(([key]) => key === name)?.[1];
const hashOf = (url) => `#${url.href.slice(ROOT.length)}`;

function save(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function share(file) {
  try {
    // Phones share only some kinds of file, and judge by the name.
    await navigator.share({ files: [new File([file], `${file.name}.txt`, { type: "text/plain" })] });
  } catch (error) {
    if (error.name !== "AbortError") save(file);
  }
}

export class Frame {
  /** The page that is shown, or is about to be. */
  path = "";
  onShown = () => {};
  #element = Object.assign(document.createElement("iframe"), { id: "pages", title: "Referee" });
  #python;
  #showFault;
  #next = null;
  #turn = 0;

  constructor(python, showFault) {
    [this.#python, this.#showFault] = [python, showFault];
    document.body.append(this.#element);
    navigator.serviceWorker.onmessage = async ({ data, ports }) => ports[0].postMessage(await this.#supply(data));
    window.addEventListener("popstate", () => this.showAddress(location.hash));
    this.showAddress(location.hash);
  }

  get document() {
    return this.#element.contentDocument;
  }

  showAddress(hash) {
    const url = new URL(ROOT + (hash.startsWith("#/") ? hash.slice(1) : "/"));
    this.#show(isPage(url) ? url : new URL(`${ROOT}/`), {}, false);
  }

  /** Python's answer, and the address that it came from after any redirects. */
  async #ask(url, { method = "GET", body = null } = {}) {
    const bytes = await new Response(body).arrayBuffer();
    const answer = await this.#python({ method: method.toUpperCase(), path: url.pathname, query: url.search.slice(1), body: bytes });
    const next = header(answer, "location");
    return next ? this.#ask(new URL(next, url)) : { ...answer, url: url.href };
  }

  /** The frame only ever replaces its page, and the history is ours. So Back works after a reload too. */
  async #show(url, options = {}, isNew = true) {
    const turn = ++this.#turn;
    document.body.setAttribute("data-loading", "");
    const answer = await this.#ask(url, options);
    if (turn !== this.#turn) return;
    // Bare text would have no way back, and an installed app has no Back button.
    if (!header(answer, "content-type")?.startsWith("text/html") && (this.path || url.href !== `${ROOT}/`)) {
      if (!answer.fault) this.#showFault("That page cannot be shown", `The referee gave no page for it (${answer.status}).`);
      return this.path ? document.body.removeAttribute("data-loading") : this.showAddress("");
    }
    const target = new URL(answer.url);
    const page = new TextDecoder().decode(answer.body).replace("<head>", () => `<head>${ADOPTION}`);
    this.#next = { ...answer, body: page, headers: answer.headers.filter(([key]) => key !== "content-length") };
    this.path = target.pathname.slice(new URL(ROOT).pathname.length);
    history[isNew && hashOf(target) !== location.hash ? "pushState" : "replaceState"](null, "", hashOf(target));
    const inner = this.#element.contentWindow;
    // Going to the same address with a # would only scroll.
    if (target.hash && withoutHash(inner.location) === withoutHash(target)) inner.location.reload();
    else inner.location.replace(target);
    this.#element.onload = () => this.#shown();
  }

  #shown() {
    document.body.removeAttribute("data-loading");
    document.title = this.document.title || "Referee";
    this.onShown();
  }

  /** For the service worker: the page that the frame is going to, or a picture, script or style for it. */
  async #supply({ url, isNavigation }) {
    if (!isNavigation) return isPage(new URL(url)) ? this.#ask(new URL(url)) : null;
    const next = this.#next;
    if (!next || withoutHash(next.url) !== withoutHash(url)) return null;
    this.#next = null;
    return next;
  }

  async #fetch(url, options) {
    if (!isPage(url)) return fetch(url, options);
    const signal = options?.signal;
    signal?.throwIfAborted();
    const answer = await new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason));
      this.#ask(url, options).then(resolve, reject);
    });
    const response = new Response(answer.body.length ? answer.body : null, answer);
    return Object.defineProperties(response, { url: { value: answer.url }, redirected: { value: answer.url !== url.href } });
  }

  async #download(link) {
    const url = new URL(link.href);
    const response = await this.#fetch(url);
    if (!response.ok) return this.#show(url);
    const given = response.headers.get("content-disposition")?.match(/filename(?:\*=utf-8''|="?)([^";]+)/i)?.[1];
    const name = decodeURIComponent(given ?? url.pathname.split("/").pop());
    // With the type of a text file, some phones would add .txt to the name.
    const file = new File([await response.blob()], name, { type: "application/octet-stream" });
    "share" in link.dataset ? share(file) : save(file);
  }

  #import({ import: action, mostBytes }, inner) {
    const chooser = Object.assign(inner.document.createElement("input"), { type: "file", hidden: true });
    chooser.onchange = async () => {
      const [file] = chooser.files;
      const url = new URL(`${action}?name=${encodeURIComponent(file.name)}`, HOME);
      try {
        // One byte past the limit is enough for it to be refused.
        this.#show(url, { method: "POST", body: await file.slice(0, Number(mostBytes) + 1).arrayBuffer() }, false);
      } catch (error) {
        this.#showFault("That file cannot be read", error.message);
      }
    };
    inner.document.body.appendChild(chooser).click();
  }

  #onClick(event, inner) {
    const target = event.target.closest("a[href], [data-import]");
    if (!target || event.defaultPrevented) return;
    if (target.dataset.import) return this.#import(target.dataset, inner);
    const url = new URL(target.getAttribute("href"), inner.location);
    const isWithinPage = url.hash && withoutHash(url) === withoutHash(inner.location);
    if (target.hasAttribute("download")) this.#download(target);
    else if (isPage(url) && !isWithinPage && !(event.ctrlKey || event.metaKey)) this.#show(url);
    else return;
    event.preventDefault();
  }

  #onSubmit(event, inner) {
    const { target: form, submitter } = event;
    const setting = (name) => submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name);
    const method = setting("method") ?? "get";
    if (event.defaultPrevented || method === "dialog") return;
    event.preventDefault();
    const url = new URL(setting("action") ?? "", inner.location);
    const fields = new URLSearchParams([...new inner.FormData(form)]);
    if (submitter?.name) fields.append(submitter.name, submitter.value);
    if (method === "get") url.search = fields;
    this.#show(url, method === "get" ? {} : { method, body: fields });
  }

  /** adopt.js calls this with each page's window, before the page's own scripts run. */
  adopt(inner) {
    inner.fetch = (address, options) => this.#fetch(new URL(address, inner.location), options);
    inner.addEventListener("click", (event) => this.#onClick(event, inner));
    inner.addEventListener("submit", (event) => this.#onSubmit(event, inner));
    inner.addEventListener("DOMContentLoaded", () => {
      this.#shown();
      if (document.hasFocus()) inner.focus();
    });
    const replaceState = inner.history.replaceState.bind(inner.history);
    inner.history.replaceState = (...given) => {
      replaceState(...given);
      if (!this.#next) history.replaceState(null, "", hashOf(inner.location));
    };
  }
}
