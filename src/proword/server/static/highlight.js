// A parse result as marked text, and a card for each clause. It knows no domain.

import { html } from "./dom.js";

const HUES = 5;
const PROBLEMS = {
  not_understood: "not understood",
  missing_slot: "missing",
  bad_value: "impossible",
};

export function renderResult(result, doubtfulBelow = 0) {
  // Offsets count code points, and JavaScript's string indexes do not.
  const characters = Array.from(result.text);
  const clauses = [
    ...result.matches.map((match, index) => ({
      ...match,
      form: result.logical_forms[index],
      tone: `hue-${index % HUES}`,
    })),
    ...result.problems.map((problem) => ({ ...problem, tone: "problem" })),
  ].sort((one, other) => one.start - other.start);
  const words = (start, end) => characters.slice(start, end).join("");
  return [
    html("p", { class: "marked" }, mark(clauses, words, characters.length)),
    html("ul", { class: "clauses" }, clauses.map((clause) => card(clause, words, doubtfulBelow))),
  ];
}

function mark(clauses, words, length) {
  const pieces = [];
  let cursor = 0;
  for (const clause of clauses) {
    // Two forms may share their words: "drop tracks four and seven".
    const start = Math.max(cursor, clause.start);
    if (clause.end <= start) continue;
    pieces.push(words(cursor, start), html("mark", { class: clause.tone }, words(start, clause.end)));
    cursor = clause.end;
  }
  return [...pieces, words(cursor, length)];
}

function card(clause, words, doubtfulBelow) {
  const { intent, ...slots } = clause.form ?? {};
  const fault = clause.kind && (clause.confidence ? "unsure" : PROBLEMS[clause.kind]);
  return html(
    "li",
    { class: `clause ${clause.tone}` },
    html(
      "div",
      { class: "heading" },
      intent && html("b", { class: "intent" }, intent),
      fault && html("span", { class: "fault" }, [fault, clause.slot].join(" ").trim()),
      html("code", { class: "form" }, Object.entries(slots).map(slot)),
      clause.confidence != null && confidence(clause.confidence, doubtfulBelow),
    ),
    html(
      "dl",
      {},
      wording("Said", words(clause.start, clause.end)),
      clause.canonical && wording("Standard", clause.canonical),
    ),
  );
}

function wording(label, text) {
  return html("div", { class: label.toLowerCase() }, html("dt", {}, label), html("dd", {}, text));
}

function slot([name, value]) {
  return html("span", {}, html("i", {}, `${name}\u00a0`), `${show(value)} `);
}

function show(value) {
  if (Array.isArray(value)) return `[${value.map(show).join(", ")}]`;
  if (value === null || typeof value !== "object") return String(value);
  return `{${Object.entries(value).map(([name, inner]) => `${name}: ${show(inner)}`).join(", ")}}`;
}

function confidence(value, doubtfulBelow) {
  return html(
    "span",
    { class: value < doubtfulBelow ? "confidence low" : "confidence", title: "Confidence" },
    html("progress", { value, "aria-label": "Confidence" }),
    `${Math.floor(value * 100)}%`,
  );
}
