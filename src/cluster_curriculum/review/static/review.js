// File names reach the page only through textContent and attributes, never as markup.

const $ = (id) => document.getElementById(id);
const tiles = () => [...document.querySelectorAll(".tile")];
const number = (value) => value.toLocaleString("en");

let view = { start: 0 };
let queue = Promise.resolve();

async function call(path, body) {
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`api/${path}`, post).catch(() => {
    throw new Error("The server has stopped, and saves no more marks. Start it again.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

// Requests run one at a time, so that an undo never overtakes the mark that it undoes.
function update(path, { body, start = () => view.start, done } = {}) {
  queue = queue.then(async () => {
    try {
      const before = view;
      view = await call(`${path}?start=${start()}`, body);
      render();
      if (done) $("last").textContent = done(before);
      $("error").hidden = true;
    } catch (error) {
      $("error").textContent = error.message;
      $("error").hidden = false;
    }
  });
}

const go = (start) => update("view", { start });
const turn = (pages) => go(() => view.start + pages * view.page_size);
const undone = (before) => (before.can_undo ? "Undone and saved" : "Nothing to undo");
const undo = () => update("undo", { body: {}, done: undone });

function setMark(element, mark) {
  const done = () => `Saved: ${mark ?? "no mark on"} ${element.title}`;
  update("mark", { body: { row: Number(element.dataset.row), mark }, done });
}

function tile({ row, path, rank, mark }) {
  const element = $("tile").content.firstElementChild.cloneNode(true);
  Object.assign(element.dataset, { row, mark: mark ?? "" });
  element.title = path;
  element.classList.toggle("beyond", rank > view.cut);
  element.querySelector("img").src = `images/${row}.png`;
  element.querySelector(".rank").textContent = number(rank);
  element.querySelector(".path").textContent = path;
  for (const button of element.querySelectorAll("button")) {
    button.ariaPressed = button.value === mark;
    // The second half of a double click would land on whichever image has moved in.
    button.onclick = ({ detail }) =>
      detail < 2 && setMark(element, button.value === mark ? null : button.value);
  }
  return element;
}

function cutLine() {
  const textContent = `The cut: the ${number(view.cut)} images above it make the curriculum`;
  return Object.assign(document.createElement("p"), { id: "cut", textContent });
}

function render() {
  const focused = tiles().indexOf(document.activeElement.closest(".tile"));
  const end = view.start + view.ranking.length;
  const ranking = view.ranking.map(tile);
  if (view.start <= view.cut && view.cut <= end) ranking.splice(view.cut - view.start, 0, cutLine());
  $("ranking").replaceChildren(...ranking);
  $("suggestions").replaceChildren(...view.suggestions.map(tile));
  tiles()[focused]?.focus({ preventScroll: true });

  $("kept").textContent = number(view.kept);
  $("dropped").textContent = number(view.dropped);
  $("range").textContent =
    `${number(view.start + 1)}–${number(end)} of ${number(view.total)}, cut at ${number(view.cut)}`;
  Object.assign($("position"), { max: view.total - view.ranking.length, value: view.start });
  $("undo").disabled = !view.can_undo;
  $("top").disabled = $("previous").disabled = view.start === 0;
  $("bottom").disabled = $("next").disabled = end === view.total;
  showSeparation();
}

// Cross-validation costs several re-rankings, so it waits for a pause and holds nothing up.
let pause;
function showSeparation() {
  clearTimeout(pause);
  const mine = (pause = setTimeout(async () => {
    const value = await call("separation").catch(() => null);
    if (mine === pause) $("separation").textContent = value?.toFixed(2) ?? "–";
  }, 500));
}

function moveAlong(from, step) {
  const all = tiles();
  (from ? all[all.indexOf(from) + step] : all[0])?.focus();
}

function moveAcross(from, step) {
  if (!from) return moveAlong();
  const column = tiles().filter((other) => other.offsetLeft === from.offsetLeft);
  column[column.indexOf(from) + step]?.focus();
}

const KEYS = new Map(Object.entries({
  k: (at) => at && setMark(at, "keep"),
  d: (at) => at && setMark(at, "drop"),
  c: (at) => at && setMark(at, null),
  u: undo,
  arrowleft: (at) => moveAlong(at, -1),
  arrowright: (at) => moveAlong(at, 1),
  arrowup: (at) => moveAcross(at, -1),
  arrowdown: (at) => moveAcross(at, 1),
  pageup: () => turn(-1),
  pagedown: () => turn(1),
}));

document.onkeydown = (event) => {
  const key = event.key.toLowerCase();
  const command = event.ctrlKey || event.metaKey || event.altKey;
  const action = command ? key === "z" && !event.shiftKey && undo : KEYS.get(key);
  const letter = key.length === 1;
  if (!action || (!letter && event.target === $("position"))) return;
  event.preventDefault();
  // A key held down must not mark image after image unseen.
  if (!(letter && event.repeat)) action(event.target.closest(".tile"));
};

$("undo").onclick = undo;
$("top").onclick = () => go(() => 0);
$("previous").onclick = () => turn(-1);
$("to-cut").onclick = () => go(() => view.cut - Math.round(view.page_size * 0.4));
$("next").onclick = () => turn(1);
$("bottom").onclick = () => go(() => view.total);
$("position").onchange = ({ target: { value } }) => go(() => value);
window.onfocus = () => turn(0); // the marks file may have been edited meanwhile

go(() => 0);
queue.then(() => moveAlong());
