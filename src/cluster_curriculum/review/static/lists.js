// How each view draws its list. `draw` may be called again with a longer or a newer one.

import { $, clone, link, make, number } from "./dom.js";
import { call, mark } from "./server.js";
import { showMark, tile, tiles, update, wire } from "./tiles.js";

const preview = (row) => make("img", { src: `previews/${row}`, alt: "", loading: "lazy" });
const counted = (reasons) => reasons.map(([words, count]) => `${number(count)} ${words}`).join(", ");

function groups(kind, title, about) {
  const card = ({ name, pictures }) => {
    const element = clone("group");
    element.querySelector(".name").textContent = element.dataset.name = name;
    element.querySelector(".pictures").append(...pictures.map(preview));
    for (const to of element.querySelectorAll("a")) to.href = link({ view: "images", [kind]: name });
    wire(element, name);
    return $("list").appendChild(element);
  };
  const draw = (found) => {
    found.groups.forEach((group, at) => {
      const element = $("list").children[at] ?? card(group);
      element.dataset.kept = group.kept > 0;
      element.querySelector(".status").textContent =
        `${number(group.kept)} of ${number(group.images)} kept`;
      const why = element.querySelector(".why");
      why.title = why.textContent = group.reasons.length ? `Out: ${counted(group.reasons)}` : "";
      showMark(element, group.mark);
    });
  };
  return { title: () => title, about: () => about, draw, follows: true };
}

const ABOUT_IMAGES = {
  cut: ["Around the cut", "The last images that are kept, and the first that are left out, defects aside."],
  suggested: ["Worth marking next", "A mark on one of these settles the most doubt."],
  like: ["More like this", "The first image, and those most like it. Untick any that differ."],
  other: ["Images", "The most typical come first. A mark also moves the images that are like it."],
};
const aboutImages = ({ like, show }) => ABOUT_IMAGES[like ? "like" : show] ?? ABOUT_IMAGES.other;

const images = {
  title: (place) => place.subject ?? place.folder ?? aboutImages(place)[0],
  about: (place) => aboutImages(place)[1],
  draw({ tiles: listed, cut }) {
    const shown = new Set(tiles().map(({ image }) => image.row));
    listed.forEach((image, at) => {
      if (at === cut && !$("cut")) {
        $("list").append(make("p", { id: "cut", textContent: "Kept above, left out below" }));
      }
      if (!shown.has(image.row)) $("list").append(tile(image));
    });
  },
};

const map = {
  title: () => "Map",
  about: () => "A sample, with like beside like. Faded ones are left out. Pick one for more like it.",
  draw({ tiles: placed, columns }) {
    $("list").style.setProperty("--columns", columns);
    for (const image of placed) {
      const href = link({ view: "images", like: image.row });
      const element = make("a", { href, title: `${image.subject}: ${image.name}` });
      element.style.gridArea = `${image.cell[1] + 1} / ${image.cell[0] + 1}`;
      element.append(preview(image.row));
      update($("list").appendChild(element), image);
    }
  },
};

const marks = {
  title: () => "Your marks",
  about: (_, { file }) => `The latest first. They are saved in ${file}.`,
  follows: true,
  draw(found) {
    const lines = found.marks.map(({ name, mark: word, row }) => {
      const element = clone("mark");
      element.dataset.mark = element.querySelector("b").textContent = word;
      element.querySelector(".name").textContent = name;
      if (row !== null) element.querySelector("img").src = `previews/${row}`;
      element.querySelector("button").onclick = ({ detail }) => detail < 2 && mark([name], null);
      return element;
    });
    const text = (all) => [...all].map((line) => line.textContent).join();
    if (text(lines) !== text($("list").children)) $("list").replaceChildren(...lines);
  },
  async remark() {
    const area = await call("separation");
    return area === null ? "" : ` Each is predicted by the others with an AUROC of ${area.toFixed(2)}.`;
  },
};

export const LISTS = new Map(Object.entries({
  subjects: groups("subject", "Subjects", "Keep or drop a whole subject, or open it to see its images."),
  folders: groups("folder", "Folders", "A mark on a folder holds for all that is below it."),
  images,
  map,
  marks,
}));
