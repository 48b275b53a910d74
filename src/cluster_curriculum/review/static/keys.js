// Keys act on the one image that is outlined: under the pointer, or reached by the arrows.

import { $ } from "./dom.js";
import { undo } from "./server.js";
import { enlarge, setMark, tiles, toggle, unselect } from "./tiles.js";

const mode = document.body.dataset;

function target() {
  if ($("large").open) return $("large");
  const element = document.querySelector(mode.by === "keys" ? ".tile:focus-within" : ".tile:hover");
  const { top, bottom } = element?.querySelector("img").getBoundingClientRect() ?? {};
  const hiddenAbove = document.querySelector("header").getBoundingClientRect().bottom;
  return bottom > hiddenAbove && top < innerHeight ? element : null;
}

function move(from, step, across) {
  if (from === $("large")) return;
  const line = tiles().filter((other) => !across || !from || other.offsetLeft === from.offsetLeft);
  const inView = (other) => other.getBoundingClientRect().top > 0;
  mode.by = "keys";
  (from ? line[line.indexOf(from) + step] ?? from : line.find(inView))?.focus();
}

const marking = (word) => (at) => {
  if (!at) return ($("last").textContent = "Point at an image first");
  setMark(at, at.image.name, word);
  if (mode.by === "keys") move(at, 1);
};

const KEYS = new Map(Object.entries({
  k: marking("keep"),
  d: marking("drop"),
  c: marking(null),
  x: (at) => at?.matches(".tile") && toggle(at),
  u: undo,
  arrowleft: (at) => move(at, -1),
  arrowright: (at) => move(at, 1),
  arrowup: (at) => move(at, -1, true),
  arrowdown: (at) => move(at, 1, true),
}));

document.onpointermove = ({ movementX, movementY }) => {
  if (movementX || movementY) mode.by = "pointer";
};

document.onkeydown = (event) => {
  if (event.target.matches("input:not([type=checkbox]), select")) return;
  const key = event.key.toLowerCase();
  if (key === "escape" && !$("large").open) return unselect();
  if (key === "enter" && event.target.matches(".tile")) {
    event.preventDefault();
    return enlarge(event.target);
  }
  const command = event.ctrlKey || event.metaKey || event.altKey;
  const action = command ? key === "z" && !event.shiftKey && undo : KEYS.get(key);
  if (!action || (key.startsWith("arrow") && !document.querySelector(".tile"))) return;
  event.preventDefault();
  // A key held down must not mark image after image unseen.
  if (!(key.length === 1 && event.repeat)) action(target());
};

document.onkeyup = ({ key }) => {
  if (key === "Tab") mode.by = "keys";
};
