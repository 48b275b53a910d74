// Names reach the page only through textContent and attributes, never as markup.

export const $ = (id) => document.getElementById(id);
export const number = (value) => value.toLocaleString("en");
export const link = (place) => `#${new URLSearchParams(place)}`;
export const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
export const clone = (template) => $(template).content.firstElementChild.cloneNode(true);

export function complain(error) {
  $("error").textContent = error?.message ?? "";
  $("error").hidden = !error;
}
