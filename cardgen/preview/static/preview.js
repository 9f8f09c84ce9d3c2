// Asks the server for news a few times a second. Card text only ever goes into the page as textContent.
const POLL_MS = 300;
const HEADINGS = { tokens: "Tokens", mat: "Mats", page: "Pages" };
const $ = (selector) => document.querySelector(selector);
const clone = (id) => $(id).content.firstElementChild.cloneNode(true);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

let version = "";
let figures = new Map();

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function problemItem(problem, withCard) {
  const file = [problem.file, problem.line].filter(Boolean).join(":");
  const place = [file, withCard && problem.card, problem.field].filter(Boolean).join(" · ");
  const item = element("li", problem.message, problem.severity);
  item.prepend(element("b", `${problem.severity === "error" ? "Error" : "Warning"} ${place}`));
  return item;
}

function faceOf(face, side, name) {
  const node = clone("#face");
  const [width, height] = [face.width + 2 * face.bleed, face.height + 2 * face.bleed];
  node.classList.add(side);
  node.style.setProperty("--width", width);
  node.style.setProperty("--height", height);
  Object.assign(node.querySelector("img"), { src: `faces/${face.image}.png`, alt: `${name}, ${side}` });
  node.querySelector("svg").setAttribute("viewBox", `${-face.bleed} ${-face.bleed} ${width} ${height}`);
  const edge = face.bleed + 0.2;
  const around = `M${-edge} ${-edge}h${width + 0.4}v${height + 0.4}h${-width - 0.4}Z`;
  node.querySelector(".waste").setAttribute("d", `${around} ${face.trim}`);
  node.querySelector(".trim").setAttribute("d", face.trim);
  node.querySelector(".safe").setAttribute("d", face.safe);
  return node;
}

function figureOf(item, problems) {
  const figure = clone("#item");
  Object.assign(figure.dataset, { name: item.name, kind: item.kind });
  const sides = ["front", "back"].filter((side) => item[side]);
  figure.querySelector(".faces").append(...sides.map((side) => faceOf(item[side], side, item.name)));
  figure.querySelector("b").textContent = item.name;
  figure.querySelector("span").textContent = item.count ? `× ${item.count}` : "not printed";
  figure.querySelector("ul").append(...problems.map((problem) => problemItem(problem, false)));
  return figure;
}

function show(state) {
  const cards = state.items.filter((item) => item.kind === "cards");
  const names = new Set(state.stale ? [] : cards.map((card) => card.name));
  const general = state.problems.filter((problem) => !names.has(problem.card));
  $("#problems").replaceChildren(...general.map((problem) => problemItem(problem, true)));

  // A figure that has not changed is kept, so that it does not flicker.
  const shown = new Map();
  const nodes = [];
  for (const kind of new Set(state.items.map((item) => item.kind))) {
    if (HEADINGS[kind]) nodes.push(element("h2", HEADINGS[kind]));
    for (const item of state.items.filter((each) => each.kind === kind)) {
      const own = kind === "cards" && !state.stale ? state.problems.filter((each) => each.card === item.name) : [];
      const key = JSON.stringify([item, own]);
      shown.set(key, figures.get(key) ?? figureOf(item, own));
      nodes.push(shown.get(key));
    }
  }
  figures = shown;
  $("main").replaceChildren(...nodes);
  $("main").classList.toggle("stale", state.stale);
  filter();

  const errors = state.problems.filter((problem) => problem.severity === "error").length;
  const warnings = state.problems.length - errors;
  const found = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(Boolean);
  const copies = cards.reduce((sum, card) => sum + card.count, 0);
  const size = state.stale ? "Cannot draw until this is fixed" : `${counted(cards.length, "card")}, ${copies} to print`;
  setStatus(`${size} · ${found.join(", ") || "no problems"}`, errors > 0);
  $("h1").textContent = state.title || "cardgen preview";
  document.title = `${errors ? `(${errors}) ` : ""}${$("h1").textContent}`;
}

function setStatus(text, isError) {
  Object.assign($("#status"), { textContent: text, className: isError ? "error" : "" });
}

function filter() {
  const wanted = $("#find").value.trim().toLowerCase();
  for (const figure of figures.values()) {
    const isCalm = $("#troubled").checked && !figure.querySelector("li");
    figure.hidden = isCalm || !figure.dataset.name.toLowerCase().includes(wanted);
  }
  for (const heading of document.querySelectorAll("h2")) heading.hidden = Boolean(wanted) || $("#troubled").checked;
  document.documentElement.style.setProperty("--zoom", $("#zoom").value);
}

async function poll() {
  try {
    const response = await fetch(`state?since=${version}`);
    if (response.status !== 204) {
      const state = await response.json();
      show(state);
      version = state.version;
    }
  } catch {
    version = "";
    setStatus("No answer from cardgen preview. Start it again, and this page carries on.", true);
  }
  setTimeout(poll, POLL_MS);
}

$("#controls").addEventListener("input", filter);
poll();
