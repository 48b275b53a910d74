// One image: its tile, the selection, and the large view. A tile changes, but never moves.

import { $, clone, link, number } from "./dom.js";
import { call, mark } from "./server.js";

export const tiles = () => [...document.querySelectorAll("#list [data-row]")];
const selected = new Set();
let anchor;

export function tile(image) {
  const element = clone("tile");
  describe(element, image);
  element.querySelector("img").src = `previews/${image.row}`;
  element.querySelector(".picture").onclick = () => enlarge(element);
  element.querySelector("input").onclick = ({ shiftKey }) => toggle(element, shiftKey);
  showSelected(element);
  return element;
}

function describe(element, image) {
  element.image = image;
  element.querySelector(".name").textContent = element.title = image.name;
  element.querySelector(".like").href = link({ view: "images", like: image.row });
  wire(element, image.name);
  update(element, image);
}

export function update(element, image) {
  element.image = image;
  Object.assign(element.dataset, { row: image.row, kept: !image.reason });
  const status = element.querySelector(".status");
  if (status) status.textContent = status.title = image.reason ? `Out: ${image.reason}` : "Kept";
  showMark(element, image.mark);
}

export function showMark(element, word) {
  element.dataset.mark = word ?? "";
  for (const button of element.querySelectorAll("button[value]")) {
    button.ariaPressed = button.value === word;
  }
}

export function setMark(element, name, word) {
  showMark(element, word);
  mark([name], word);
}

// A click on the pressed button clears the mark, unless it is the second half of a double click.
export function wire(element, name) {
  for (const button of element.querySelectorAll("button[value]")) {
    button.onclick = ({ detail }) => {
      const clears = element.dataset.mark === button.value && detail < 2;
      setMark(element, name, clears ? null : button.value);
    };
  }
}

export async function enlarge({ image }) {
  const dialog = $("large");
  const [picture, facts, caption] = dialog.querySelectorAll("img, .facts, .caption");
  const original = Object.assign(new Image(), { src: `originals/${image.row}` });
  describe(dialog, image);
  picture.src = `previews/${image.row}`;
  facts.textContent = caption.textContent = "";
  dialog.showModal();
  const stillShown = () => dialog.image.row === image.row;
  const details = await call(`details/${image.row}`);
  if (!stillShown()) return;
  const size = details.size[0] ? `${details.size.join(" × ")} pixels, ` : "";
  facts.textContent = `${size}in the subject “${image.subject}”`;
  caption.textContent = details.caption;
  const found = await original.decode().then(() => true, () => false);
  if (stillShown() && found) picture.src = original.src;
  else if (stillShown()) facts.append(". The original has moved or changed: this is a small copy.");
}

export function toggle(element, range) {
  const all = tiles();
  const ends = [all.indexOf(element), all.indexOf(range ? anchor : element)].filter((at) => at >= 0);
  const names = all.slice(Math.min(...ends), Math.max(...ends) + 1).map(({ image }) => image.name);
  anchor = element;
  select(names, !selected.has(element.image.name));
}

export function select(names, on = true) {
  for (const name of names) on ? selected.add(name) : selected.delete(name);
  tiles().forEach(showSelected);
  $("selection").hidden = !selected.size;
  $("selected").textContent = `${number(selected.size)} selected`;
}

export const unselect = () => select([...selected], false);

function showSelected(element) {
  const box = element.querySelector("input");
  if (box) box.checked = selected.has(element.image.name);
}

for (const button of $("selection").querySelectorAll("button[value]")) {
  button.onclick = () => {
    mark([...selected], button.value || null);
    unselect();
  };
}
$("unselect").onclick = unselect;
for (const leaves of $("large").querySelectorAll(".close, .like")) {
  leaves.onclick = () => $("large").close();
}
