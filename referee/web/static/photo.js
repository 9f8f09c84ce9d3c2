// Taking photos, and correcting the list of their cards. The list lives here; the server draws it and judges it.

import { all, request, sayOffline, swap } from "./parts.js";

const LONGEST_PIXELS = 1800;
const chooser = document.getElementById("chooser");
let photos = [];
let choosing = null;
let work = Promise.resolve();

/** The photo at the size that is searched. One that this browser cannot open, as HEIC may be, is sent whole. */
async function shrunk(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    const scale = Math.min(1, LONGEST_PIXELS / Math.max(image.width, image.height));
    const canvas = document.createElement("canvas");
    canvas.width = Math.round(image.width * scale);
    canvas.height = Math.round(image.height * scale);
    const pen = canvas.getContext("2d");
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    return (await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.9))) ?? file;
  } catch {
    return file;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

async function addPhoto(file, { to, label }) {
  document.body.setAttribute("data-reading", "");
  try {
    const response = await fetch(to, { method: "post", body: await shrunk(file) });
    const isJson = response.headers.get("content-type") === "application/json";
    const found = isJson ? await response.json() : { error: await response.text() };
    if (found.error) return sayOffline(found.error);
    const bytes = Uint8Array.from(atob(found.picture), (character) => character.charCodeAt(0));
    const url = URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }));
    if (await show([...(label ? photos : []), { label, url, size: found.size, cards: found.cards }])) {
      all(".shot").pop().scrollIntoView();
    }
  } catch {
    sayOffline("No answer from the referee. Try the photo again.");
  } finally {
    document.body.removeAttribute("data-reading");
  }
}

/** The new list replaces the old one only if it could be drawn, so what is confirmed is always what is seen. */
async function show(list, action = "look") {
  const fields = new URLSearchParams(location.search);
  fields.set("do", action);
  fields.set("photos", JSON.stringify(list));
  fields.set("version", document.getElementById("version").value);
  const page = await request(location.pathname, fields, "post");
  if (!page?.getElementById("photos")) {
    if (page) sayOffline(page.querySelector("[role=alert]")?.textContent ?? "That did not work.");
    return false;
  }
  photos = list;
  swap(page);
  all(".shot image").forEach((image, at) => image.setAttribute("href", photos[at].url));
  return true;
}

/** Taps wait their turn. Each names its photo and card by identity, since an earlier tap may renumber them. */
function inTurn(task) {
  document.body.setAttribute("data-busy", "");
  const mine = (work = work.then(task).finally(() => mine === work && document.body.removeAttribute("data-busy")));
}

function editCards(photo, change) {
  inTurn(async () => {
    const before = photo.cards;
    photo.cards = change(before);
    if (!(await show(photos))) photo.cards = before;
  });
}

function editCard(card, changes) {
  inTurn(async () => {
    const before = { name: card.name, owner: card.owner };
    Object.assign(card, changes);
    if (!(await show(photos))) Object.assign(card, before);
  });
}

const EDITS = {
  confirm: () => inTurn(() => show(photos, "confirm")),
  discard: ({ photo }) => inTurn(() => show(photos.filter((each) => each !== photo))),
  remove: ({ photo, card }) => editCards(photo, (cards) => cards.filter((each) => each !== card)),
  name: ({ card }, name) => editCard(card, { name }),
  owner: ({ card }, owner) => editCard(card, { owner }),
  choose(place) {
    choosing = place;
    filter((chooser.querySelector("input").value = ""));
    chooser.showModal();
  },
  chosen(_, name) {
    chooser.close();
    if (choosing.card) EDITS.name(choosing, name);
    else editCards(choosing.photo, (cards) => [...cards, { name }]);
  },
};

function placeOf(element) {
  const photo = photos[element.closest("[data-photo]")?.dataset.photo];
  return { photo, card: photo?.cards[element.closest("[data-card]")?.dataset.card] };
}

function filter(words) {
  for (const button of all("[data-edit]", chooser)) {
    button.hidden = !button.value.toLowerCase().includes(words.trim().toLowerCase());
  }
}

document.addEventListener("click", (event) => {
  const target = event.target.closest("[data-edit]");
  if (target) EDITS[target.dataset.edit](placeOf(target), target.value);
});

document.addEventListener("change", ({ target }) => {
  if (target.files?.length) {
    const [file] = target.files;
    inTurn(() => addPhoto(file, target.dataset).finally(() => (target.value = "")));
  } else if (target.matches("select[data-label]")) {
    placeOf(target).photo.label = target.value;
    inTurn(() => show(photos));
  } else if (target.form?.id === "card-set") target.form.submit();
});

chooser.addEventListener("input", (event) => filter(event.target.value));
