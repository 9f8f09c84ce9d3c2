// Keeps the chosen move in view in History's list.

function showChosen() {
  const list = document.getElementById("moves");
  list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

document.getElementById("moves").scrollTop = 1e6;
showChosen();
document.addEventListener("swapped", showChosen);
