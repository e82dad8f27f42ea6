// Parses the message as it is typed, and again whenever the server reloads its grammar.

import { html } from "./dom.js";
import { renderResult } from "./highlight.js";

const POLL_MILLISECONDS = 1000;
const TYPING_MILLISECONDS = 80;
const MAX_LISTED_INTENTS = 200;
const VIEWS = {
  forms: (data) => JSON.stringify(data.logical_forms, null, 2),
  explanation: (data) => (data.explanation ?? []).join("\n"),
  response: ({ explanation, ...data }) => JSON.stringify(data, null, 2),
};

const byId = (id) => document.getElementById(id);

let fingerprint = null;
let latest = null;
let view = "forms";
let asked = 0;
let typing;

async function ask(path, body) {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    body: JSON.stringify(body),
    headers: sessionStorage.token ? { Authorization: `Bearer ${sessionStorage.token}` } : {},
  });
  byId("unlock").hidden = response.status !== 401;
  const data = await response.json();
  if (!response.ok) throw new Error(data.error);
  return data;
}

async function followGrammar() {
  try {
    const grammar = await ask("grammar");
    showState(grammar.reload_error ? "Serving the last good grammar" : "Serving", !grammar.reload_error);
    byId("stale").hidden = !grammar.reload_error;
    setText("reload-error", grammar.reload_error ?? "");
    if (grammar.fingerprint !== fingerprint) {
      fingerprint = grammar.fingerprint;
      showGrammar(grammar);
      parse();
    }
  } catch {
    fingerprint = null;
    showState(byId("unlock").hidden ? "Not connected" : "Locked", false);
  }
}

// Unchanged text stays, so that a screen reader does not repeat it and a selection survives.
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function showState(text, isLive) {
  setText("state", text);
  byId("state").classList.toggle("live", isLive);
}

function showGrammar(grammar) {
  const examples = new Map(Object.entries(grammar.examples));
  byId("name").textContent = grammar.name;
  byId("count").textContent = grammar.intents.length;
  byId("lists").placeholder = grammar.runtime_lists.length
    ? JSON.stringify(Object.fromEntries(grammar.runtime_lists.map((name) => [name, ["value"]])))
    : "This grammar has none";
  const intents = grammar.intents.slice(0, MAX_LISTED_INTENTS);
  byId("examples").replaceChildren(...intents.map((intent) => example(intent, examples.get(intent))));
}

function example(intent, sentence) {
  const button = html("button", { type: "button" }, html("b", {}, intent), html("span", {}, sentence ?? html("i", {}, "no example")));
  button.disabled = !sentence;
  button.addEventListener("click", () => {
    byId("text").value = sentence;
    byId("text").focus();
    parse();
  });
  return html("li", {}, button);
}

function readMessage() {
  const field = (id) => byId(id).value.trim() || null;
  let lists;
  try {
    lists = JSON.parse(field("lists"));
  } catch {
    throw new Error('The runtime lists are not JSON. Write them as {"name": ["value"]}.');
  }
  const alternatives = field("alternatives")?.split("\n").filter((line) => line.trim());
  return { text: byId("text").value, expect: field("expect"), now: field("now"), lists, alternatives, explain: true };
}

async function parse() {
  const [turn, started] = [++asked, performance.now()];
  let [data, shown] = [null, [hint("Type a message, or pick a sentence of the grammar. Several intents may share one message.")]];
  try {
    if (byId("text").value.trim()) {
      data = await ask("model/parse", readMessage());
      shown = [...renderResult(data), ...remark(data)];
    }
  } catch (error) {
    shown = [html("p", { class: "refusal" }, error.message)];
  }
  // An earlier answer may arrive after a later one.
  if (turn !== asked) return;
  latest = data;
  byId("timing").textContent = data ? `${Math.round(performance.now() - started)} ms round trip` : "";
  byId("result").replaceChildren(...shown);
  showView();
}

function remark(data) {
  if (data.logical_forms.length) return [];
  return [hint(data.error ?? (data.intents.length ? `A payload for ${data.intent.name}.` : "No logical form was accepted."))];
}

function hint(text) {
  return html("p", { class: "hint" }, text);
}

function showView() {
  byId("view").textContent = latest ? VIEWS[view](latest) : "";
  for (const button of byId("views").children) button.setAttribute("aria-pressed", button.dataset.view === view);
}

byId("message").addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(parse, TYPING_MILLISECONDS);
});
byId("views").addEventListener("click", ({ target }) => {
  view = target.dataset.view ?? view;
  showView();
});
byId("unlock").addEventListener("submit", (event) => {
  event.preventDefault();
  sessionStorage.token = byId("token").value.trim();
  event.target.reset();
  followGrammar();
});
setInterval(followGrammar, POLL_MILLISECONDS);
followGrammar();
