// Asks the server for news several times a second, and for pictures of the cards that are on screen.
// Card text only ever goes into the page as textContent.
const POLL_MS = 100;
const SLOW_MS = 250;
const MAX_CARD_ERRORS = 3; // In the header. Each is beside its card too.
const HEADINGS = { tokens: "Tokens", mat: "Mats", page: "Pages" };
const UNACCENTED = { ł: "l", ø: "o", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", "’": "'" };
const $ = (selector) => document.querySelector(selector);
const clone = (id) => $(id).content.firstElementChild.cloneNode(true);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const searchable = (text) =>
  text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replace(/./g, (each) => UNACCENTED[each] ?? each);

let state = { version: "", items: [], problems: [], busy: true };
let figures = new Map();
let isSlow = false;
let knowsScreen = false;
const onScreen = new Set();
const watcher = new IntersectionObserver((entries) => {
  knowsScreen = true;
  for (const { target, isIntersecting } of entries) onScreen[isIntersecting ? "add" : "delete"](target);
  fetchPictures();
});

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function problemItem(problem, withCard) {
  const file = [problem.file, problem.line].filter(Boolean).join(":");
  const place = [file, withCard && problem.card, problem.field].filter(Boolean).join(" · ");
  const item = element("li", problem.message, problem.severity);
  item.prepend(element("b", `${problem.severity[0].toUpperCase()}${problem.severity.slice(1)} ${place}`));
  return item;
}

function newFace(side) {
  const node = clone("#face");
  node.classList.add(side);
  for (const outcome of ["load", "error"]) {
    node.querySelector("img").addEventListener(outcome, () => {
      node.classList.remove("loading");
      node.classList.toggle("drawn", outcome === "load");
      showWork();
    });
  }
  watcher.observe(node);
  return node;
}

function forget(node) {
  watcher.unobserve(node);
  onScreen.delete(node);
  node.remove();
}

function setFace(node, face, label) {
  const [width, height] = [face.width + 2 * face.bleed, face.height + 2 * face.bleed];
  node.style.setProperty("--width", width);
  node.style.setProperty("--height", height);
  node.dataset.image = face.image ?? "";
  node.querySelector("img").alt = label;
  node.querySelector("svg").setAttribute("viewBox", `${-face.bleed} ${-face.bleed} ${width} ${height}`);
  const edge = face.bleed + 0.2;
  const around = `M${-edge} ${-edge}h${width + 0.4}v${height + 0.4}h${-width - 0.4}Z`;
  node.querySelector(".waste").setAttribute("d", `${around} ${face.trim}`);
  node.querySelector(".trim").setAttribute("d", face.trim);
  node.querySelector(".safe").setAttribute("d", face.safe);
}

// A figure is changed in place, so that its old picture stays until the new one has arrived.
function setFigure(figure, item, problems) {
  const content = JSON.stringify([item, problems]);
  if (figure.content === content) return;
  figure.content = content;
  Object.assign(figure.dataset, { name: item.name, kind: item.kind });
  for (const side of ["front", "back"]) {
    const node = figure.querySelector(`.${side}`);
    const label = `${item.name}, ${side}`;
    if (item[side]) setFace(node ?? figure.firstElementChild.appendChild(newFace(side)), item[side], label);
    else if (node) forget(node);
  }
  figure.querySelector("b").textContent = item.name;
  figure.querySelector("span").textContent = item.count ? `× ${item.count}` : "not printed";
  figure.querySelector("ul").replaceChildren(...problems.map((problem) => problemItem(problem, false)));
}

function fetchPictures() {
  const scale = $("#zoom").value * devicePixelRatio <= 6 ? 6 : 12;
  for (const node of onScreen) {
    const [image, source] = [node.querySelector("img"), `faces/${node.dataset.image}.png?scale=${scale}`];
    if (node.dataset.image && image.getAttribute("src") !== source) {
      node.classList.add("loading");
      image.src = source;
    }
  }
  showWork();
}

const isLoading = () => [...onScreen].some((node) => node.classList.contains("loading"));

function showCards(problemsOf) {
  const shown = new Map();
  const nodes = [];
  for (const kind of new Set(state.items.map((item) => item.kind))) {
    if (HEADINGS[kind]) nodes.push(element("h2", HEADINGS[kind]));
    const ofKind = [...state.items.entries()].filter(([, item]) => item.kind === kind);
    for (const [position, [index, item]] of ofKind.entries()) {
      const key = kind === "cards" ? `card ${item.name}` : `${kind} ${position}`; // Tokens may share a name.
      const figure = figures.get(key) ?? clone("#item");
      figure.dataset.index = index;
      setFigure(figure, item, (kind === "cards" && problemsOf.get(item.name)) || []);
      shown.set(key, figure);
      nodes.push(figure);
    }
  }
  for (const [key, figure] of figures) if (!shown.has(key)) figure.querySelectorAll(".face").forEach(forget);
  figures = shown;
  const main = $("main");
  if (nodes.length !== main.children.length || [...main.children].some((node, index) => node !== nodes[index])) {
    main.replaceChildren(...nodes);
  }
  main.classList.toggle("stale", state.stale);
}

function errorWithLink(problem) {
  const item = problemItem(problem, true);
  item.appendChild(element("button", "Show")).addEventListener("click", () => {
    $("#find").value = "";
    filter();
    figures.get(`card ${problem.card}`).scrollIntoView({ block: "end" });
  });
  return item;
}

function show() {
  const cards = state.items.filter((item) => item.kind === "cards");
  const problemsOf = new Map(state.stale ? [] : cards.map((card) => [card.name, []]));
  const general = [];
  for (const problem of state.problems) (problemsOf.get(problem.card) ?? general).push(problem);
  showCards(problemsOf);

  const isError = (problem) => problem.severity === "error";
  const errors = state.problems.filter(isError);
  const onCards = errors.filter((problem) => problemsOf.has(problem.card)).slice(0, MAX_CARD_ERRORS);
  const notes = state.notes.map((message) => ({ severity: "note", message }));
  const remarks = [...general.filter((problem) => !isError(problem)), ...notes];
  const inFiles = general.filter(isError).map((each) => problemItem(each, true));
  $("#problems").replaceChildren(...inFiles, ...onCards.map(errorWithLink));
  $("#remarks").replaceChildren(...remarks.map((each) => problemItem(each, true)));
  $("h1").textContent = state.title || "cardgen preview";
  document.title = `${errors.length ? `(${errors.length}) ` : ""}${$("h1").textContent}`;
  filter();
}

function showWork() {
  const cards = state.items.filter((item) => item.kind === "cards");
  const errors = state.problems.filter((problem) => problem.severity === "error").length;
  const warnings = state.problems.length - errors;
  const found = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(Boolean);
  const copies = cards.reduce((sum, card) => sum + card.count, 0);
  const size = state.stale ? "Cannot draw until this is fixed" : `${counted(cards.length, "card")}, ${copies} to print`;
  const verdict = [...found, state.busy && "checking…"].filter(Boolean).join(", ") || "no problems";
  const work = $("#work");
  work.hidden = !(isSlow || state.busy || isLoading());
  const loading = [...onScreen].filter((node) => node.classList.contains("loading")).length;
  const left = isSlow ? 1 : loading ? loading / onScreen.size : state.waiting / cards.length || 0;
  work.value = 0.95 - 0.8 * left;
  if (isSlow) setStatus("Drawing…", false);
  else if (state.version) setStatus(`${size} · ${verdict}`, errors > 0);
}

function setStatus(text, isError) {
  const status = $("#status");
  if (status.textContent !== text) Object.assign(status, { textContent: text, className: isError ? "error" : "" });
}

function filter() {
  const wanted = searchable($("#find").value.trim());
  for (const figure of figures.values()) {
    const isCalm = $("#troubled").checked && !figure.querySelector("li");
    figure.hidden = isCalm || (wanted !== "" && !searchable(figure.dataset.name).includes(wanted));
  }
  for (const heading of document.querySelectorAll("h2")) heading.hidden = Boolean(wanted) || $("#troubled").checked;
  $("#nothing").hidden = !figures.size || Boolean($("figure:not([hidden])"));
  document.documentElement.style.setProperty("--zoom", $("#zoom").value);
  fetchPictures();
}

async function poll() {
  // Before the page has any cards, the first few are sure to be wanted.
  const indexes = knowsScreen ? [...onScreen].map((node) => node.closest("figure").dataset.index) : Array(12).keys();
  const isInNeed = isLoading() || !(knowsScreen || document.hidden);
  const query = `since=${state.version}&on_screen=${[...new Set(indexes)]}${isInNeed ? "&loading" : ""}`;
  const slow = setTimeout(() => {
    isSlow = !isLoading(); // Otherwise it is only waiting behind the pictures.
    showWork();
  }, SLOW_MS);
  try {
    const response = await fetch(`state?${query}`);
    const news = response.status === 204 ? null : await response.json();
    isSlow = false;
    if (news) {
      state = news;
      show();
    }
    showWork();
  } catch {
    isSlow = false;
    state = { ...state, version: "", busy: false };
    showWork();
    setStatus("No answer from cardgen preview. Start it again, and this page carries on.", true);
  }
  clearTimeout(slow);
  setTimeout(poll, state.busy && !isLoading() ? POLL_MS / 4 : POLL_MS);
}

$("#controls").addEventListener("input", filter);
poll();
