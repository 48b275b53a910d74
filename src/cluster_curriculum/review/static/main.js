// The address after its # says which list is shown, so links and the back button work.

import { $, complain, link, make, number } from "./dom.js";
import "./keys.js";
import { LISTS } from "./lists.js";
import { call, events, identity, undo, waiting } from "./server.js";
import { select, tiles, unselect, update } from "./tiles.js";

const PAGE = 60;
const MOST = 5000;
const SHOWS = { all: "All", kept: "Kept", out: "Left out", cut: "Around the cut" };

let place, list, count, state;
let refreshes = 0;

function go(changes) {
  const { start, ...filters } = place;
  location.hash = link({ ...filters, ...changes });
}

const fetchList = (changes) =>
  call(`${place.view}?${new URLSearchParams({ ...place, count, ...changes })}`);
const guarded = (work) => (...given) => work(...given).catch(complain);

const open = guarded(async () => {
  const asked = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const mine = (place = { ...asked, view: LISTS.has(asked.view) ? asked.view : "subjects" });
  [list, count] = [LISTS.get(place.view), place.like ? MOST : PAGE];
  unselect();
  $("list").replaceChildren();
  $("list").className = place.view;
  $("range").textContent = "Loading…";
  const [found] = await Promise.all([fetchList(), refresh({ redraw: false })]);
  if (mine !== place) return;
  showControls(found);
  draw(found);
  if (place.like) select(found.tiles.map(({ name }) => name));
  if (place.show === "cut" && $("cut")) $("cut").scrollIntoView({ block: "center" });
  else scrollTo(0, 0);
  const remark = await list.remark?.();
  if (remark && mine === place) $("about").append(remark);
});

function draw(found) {
  list.draw(found);
  const { total, start = 0 } = found;
  const end = start + $("list").querySelectorAll(":scope > :not(#cut)").length;
  const part = `${number(start + 1)}–${number(end)} of ${number(total ?? 0)}`;
  $("range").textContent = total === undefined ? "" : total ? part : "None";
  $("more").hidden = !(end < total) || count >= MOST;
  $("more").onclick = guarded(async () => {
    const mine = place;
    count = Math.min(count + PAGE, MOST);
    const longer = await fetchList({ start });
    if (mine === place) draw(longer);
  });
}

function showControls({ total, start }) {
  const { view, show = "all", like, search = "" } = place;
  const [grid, suggested] = [view === "images", show === "suggested"];
  const filters = grid && !like && !suggested;
  $("title").textContent = list.title(place);
  $("about").textContent = list.about(place, state);
  const reasons = state.reasons.map(([words]) => [words, `Out: ${words}`]);
  const shows = [...Object.entries(SHOWS), ...reasons];
  $("show").replaceChildren(...shows.map(([value, text]) => new Option(text, value)));
  Object.assign($("show"), { value: show, hidden: !filters });
  Object.assign($("position"), { max: total - 1, value: start, hidden: !filters || total <= PAGE });
  $("select-all").hidden = !filters || !total || show === "cut";
  $("select-all").textContent = total > MOST ? `Select the first ${number(MOST)}` : "Select all";
  $("again").hidden = !grid || !!like;
  $("again").textContent = suggested ? "Suggest others" : "Sort again";
  $("search").hidden = grid ? !filters : view === "map";
  $("search").placeholder = grid ? "Search names and captions" : "Search by name";
  if (document.activeElement !== $("search")) $("search").value = search;
  $("keys").hidden = !grid;
  const here = link(show === "cut" || suggested ? { view, show } : { view });
  for (const tab of document.querySelectorAll("nav a")) tab.ariaCurrent = tab.hash === here || null;
}

// What is on the page takes its new state where it stands, so that no click lands on another image.
async function refresh({ redraw = list.follows } = {}) {
  const [mine, at] = [++refreshes, place];
  const shown = [...tiles(), $("large")].filter(({ image }) => image).slice(0, MOST);
  const rows = shown.map(({ image }) => image.row);
  const [now, found] = await Promise.all([call("state", { rows }), redraw && fetchList()]);
  if (mine !== refreshes && state) return;
  showState(now);
  if (waiting.length || at !== place) return;
  shown.forEach((one, index) => one.image.row === rows[index] && update(one, now.tiles[index]));
  if (found) draw(found);
}

function showState(now) {
  for (const name of ["want", "avoid"]) {
    if (now[name] !== state?.[name]) $("words").elements[name].value = now[name] ?? "";
  }
  if (String(now.reasons) !== String(state?.reasons)) {
    const chips = now.reasons.map(([show, images]) =>
      make("a", { href: link({ view: "images", show }), textContent: `${number(images)} ${show}` }));
    $("reasons").replaceChildren(chips.length ? "Left out:" : "Nothing is left out.", ...chips);
  }
  state = now;
  $("kept").textContent = number(now.kept);
  $("total").textContent = number(now.total);
  $("marks").textContent = now.marks ? number(now.marks) : "";
  $("command").textContent = now.command;
}

$("words").onsubmit = guarded(async (event) => {
  event.preventDefault();
  const button = event.target.querySelector("button");
  Object.assign(button, { disabled: true, textContent: "Looking…" });
  try {
    await call("words", Object.fromEntries(new FormData(event.target)));
    complain();
    await refresh();
    $("last").textContent = "Words are not saved: they are in the command to train with";
  } finally {
    Object.assign(button, { disabled: false, textContent: "Apply" });
  }
});

let typing;
$("search").oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(() => go({ search: $("search").value }), 250);
};
$("show").onchange = () => go({ show: $("show").value });
$("position").onchange = () => go({ start: $("position").value });
$("select-all").onclick = guarded(async () =>
  select((await fetchList({ start: 0, count: MOST })).tiles.map(({ name }) => name)));
$("copy").onclick = guarded(() => navigator.clipboard.writeText(state.command));
$("undo").onclick = undo;
$("again").onclick = window.onhashchange = open;
// The marks file may have been edited meanwhile.
window.onfocus = guarded(() => refresh());
events.addEventListener("saved", window.onfocus);

document.title = `Review: ${identity.origin}`;
open();
