// Marks go to the server one action at a time, and wait in the browser's storage until it has them.

import { $, complain, number } from "./dom.js";

const STOPPED = "The server has stopped. Start `curriculum review` again and open its new address.";
const RETRY_MILLISECONDS = 2000;

export async function call(path, body) {
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, post).catch(() => null);
  if (!response || response.status === 403) throw new Error(STOPPED);
  if (response.ok) return response.json();
  throw Object.assign(new Error(await response.text()), { final: response.status === 422 });
}

export const identity = await call("identity");
export const events = new EventTarget();
export const waiting = [];
const history = [];
let sent = 0;

export function mark(names, mark) {
  const what = names.length > 1 ? `${number(names.length)} images` : names[0];
  const action = {
    key: `${identity.id}/${Date.now()}-${String(sent++).padStart(6, "0")}-${Math.random()}`,
    label: `${mark ?? "no mark on"} ${what}`,
    changes: names.map((name) => ({ name, mark })),
  };
  enqueue(action);
  localStorage.setItem(action.key, JSON.stringify(action));
}

// It takes back only this tab's own actions, and spares marks that have been changed since.
export const undo = () => enqueue({ undoes: true });

function enqueue(action) {
  if (waiting.push(action) === 1) drain();
  showProgress();
}

async function drain() {
  while (waiting.length) {
    try {
      $("last").textContent = await send(waiting[0]);
      complain();
    } catch (error) {
      const kept = error.final ? "" : "\nYour marks wait in this browser until they can be saved.";
      complain(new Error(error.message + kept));
      if (!error.final) {
        await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
        continue;
      }
      $("last").textContent = "";
    }
    localStorage.removeItem(waiting.shift().key);
    showProgress();
  }
  events.dispatchEvent(new Event("saved"));
}

async function send({ undoes, changes, label }) {
  if (!undoes) {
    const back = await call("marks", changes);
    if (back.length) history.push({ back, label });
    return `Saved: ${label}`;
  }
  if (!history.length) return "Nothing to undo";
  const undone = await call("marks", history.at(-1).back);
  return `${undone.length ? "Undone" : "Changed elsewhere, so not undone"}: ${history.pop().label}`;
}

function showProgress() {
  if (waiting.length) $("last").textContent = `Not saved yet: ${number(waiting.length)}`;
  $("undo").disabled = !history.length && !waiting.length;
  $("undo").title = history.length ? `Undo: ${history.at(-1).label}` : "";
}

for (const key of Object.keys(localStorage).sort()) {
  if (key.startsWith(identity.id)) enqueue(JSON.parse(localStorage[key]));
}
