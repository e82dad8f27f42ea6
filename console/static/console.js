// Sends transmissions, and keeps the page in step with the log.

import { html, svg } from "/shared/dom.js";
import { renderResult } from "/shared/highlight.js";
import { drawPlot, symbol } from "./plot.js";

const POLL_MILLISECONDS = 2000;

const byId = (id) => document.getElementById(id);
const zulu = (moment) => `${moment.slice(11, 16).replace(":", "")}Z`;
const conversation = (sessionStorage.conversation ??= `console-${crypto.randomUUID().slice(0, 8)}`);

let situation = null;
let ownName = sessionStorage.ownName;
let zoom = 1;
// Text that is sent again after a failure keeps its id, so it cannot be logged twice.
let unacknowledged = null;

async function refresh() {
  try {
    const response = await fetch(`/situation?seen=${situation?.number ?? ""}`);
    if (!response.ok) throw new Error(await response.text());
    if (response.status === 200) render(await response.json());
    byId("link").textContent = "";
  } catch (error) {
    byId("link").textContent = `Not updating. ${error.message}`;
  }
}

function render(latest) {
  situation = latest;
  const mine = situation.transmissions.findLast((each) => each.conversation === conversation);
  if (mine) ownName = sessionStorage.ownName = mine.callsign ?? `unidentified (${conversation})`;
  byId("mission").textContent = situation.mission;
  byId("welcome").hidden = situation.transmissions.length > 0;
  renderLog();
  byId("tracks").replaceChildren(...situation.tracks.map(trackRow).reverse());
  const crews = situation.crews.toSorted((one, other) => (other.name === ownName) - (one.name === ownName));
  byId("crews").replaceChildren(...crews.map(crewCard));
  plot();
}

function renderLog() {
  const [log, scroller] = [byId("log"), byId("scroller")];
  const isAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 80;
  // Entries already shown stay, so that a screen reader announces only the new ones.
  const shown = new Map([...log.children].map((item) => [item.dataset.key, item]));
  for (const transmission of situation.transmissions) {
    const key = `${transmission.number} ${transmission.received}`;
    if (!shown.delete(key)) log.append(logEntry(transmission, key));
  }
  shown.forEach((item) => item.remove());
  if (isAtEnd) scroller.scrollTop = scroller.scrollHeight;
}

function logEntry(transmission, key) {
  return html(
    "li",
    { class: "transmission", "data-key": key },
    html("header", {}, html("b", {}, transmission.callsign ?? "unidentified"), html("time", {}, zulu(transmission.received))),
    renderResult(transmission, situation.confirm_below),
    html("p", { class: "reply" }, transmission.reply),
  );
}

function trackRow(track) {
  const cell = (main, ...details) => html("td", {}, main, html("small", {}, details.filter(Boolean).join(" · ")));
  const position = track.latitude == null
    ? html("span", { class: "unresolved" }, `Unresolved: ${track.unresolved}`)
    : html("code", {}, `${track.latitude.toFixed(4)}, ${track.longitude.toFixed(4)}`);
  return html(
    "tr",
    { class: track.status },
    html("td", {}, svg("svg", { viewBox: "-11 -11 22 22", "aria-hidden": true }, symbol(track.affiliation)), html("b", {}, track.track)),
    cell(track.what, track.status === "lost" && "lost", track.affiliation, ...(track.equipment ?? []), ...(track.remarks ?? [])),
    html("td", {}, track.doing),
    cell(position, track.location),
    cell(html("code", {}, zulu(track.observed)), track.observed_by.replace(/ \(.*/, "")),
  );
}

function crewCard(crew) {
  const isOwn = crew.name === ownName;
  return html(
    "li",
    { class: isOwn ? "own" : "" },
    html("b", {}, crew.name.replace(/ \(.*/, ""), isOwn && html("small", {}, "own ship")),
    crew.facts.map((fact) => html("span", {}, fact)),
  );
}

function plot() {
  if (situation) drawPlot(byId("plot"), situation, ownName, zoom);
}

async function transmit(event) {
  event.preventDefault();
  const [input, notice, button] = [byId("text"), byId("notice"), event.target.querySelector("button")];
  const text = input.value.trim();
  if (!text || button.disabled) return;
  if (unacknowledged?.text !== text) unacknowledged = { conversation, text, transmission_id: crypto.randomUUID() };
  button.disabled = true;
  try {
    const response = await fetch("/transmissions", { method: "POST", body: JSON.stringify(unacknowledged) });
    if (!response.ok) throw new Error(await response.text());
    const { reply } = await response.json();
    await refresh();
    if (!situation.transmissions.some((each) => each.conversation === conversation && each.reply === reply)) throw new Error(reply);
    unacknowledged = null;
    notice.hidden = true;
    if (input.value.trim() === text) input.value = "";
    byId("scroller").scrollTop = byId("scroller").scrollHeight;
  } catch (error) {
    notice.textContent = error.message;
    notice.hidden = false;
  } finally {
    button.disabled = false;
  }
}

byId("transmit").addEventListener("submit", transmit);
byId("welcome").addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  byId("text").value = target.textContent;
  byId("transmit").requestSubmit();
  byId("text").focus();
});
byId("zoom").addEventListener("click", ({ target }) => {
  zoom = { in: zoom * 2, out: zoom / 2, fit: 1 }[target.dataset.zoom] ?? zoom;
  plot();
});
new ResizeObserver(plot).observe(byId("plot"));
setInterval(refresh, POLL_MILLISECONDS);
refresh();
