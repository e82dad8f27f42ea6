// The plot: north up, in nautical miles, with range rings around own ship.

import { svg } from "/shared/dom.js";

const MARGIN = 46;
const MAX_LABELS = 150;
const SMALLEST_SPAN_MILES = 4;
const RING_MILES = [0.1, 0.25, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
const LABEL = { characterWidth: 6.4, height: 13, gap: 13 };
const SHAPES = {
  hostile: "M0 -9 9 0 0 9 -9 0Z",
  friendly: "M-7.5 0a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0 -15 0Z",
  neutral: "M-6.5 -6.5h13v13h-13Z",
  unknown: "M-4 -4a4 4 0 1 1 8 0a4 4 0 1 1 0 8a4 4 0 1 1 -8 0a4 4 0 1 1 0 -8Z",
  pointing: "M0 -10 7 8 0 4 -7 8Z",
  still: "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0 -10 0Z",
  survivor: "M-2 -7h4v5h5v4h-5v5h-4v-5h-5v-4h5Z",
  place: "M-3 0h6M0 -3v6",
};

export function symbol(affiliation) {
  const kind = affiliation in SHAPES ? affiliation : "unknown";
  return svg("path", { class: `symbol ${kind}`, d: SHAPES[kind] });
}

export function drawPlot(element, situation, ownName, zoom) {
  const { width, height } = element.getBoundingClientRect();
  const marks = collectMarks(situation, ownName);
  if (!marks.length) return element.replaceChildren();
  const own = marks.find((mark) => mark.kind === "own");
  const scale = project(marks, own, width, height, zoom);
  const taken = marks.flatMap(footprint);
  element.replaceChildren(
    rings(own ?? { x: width / 2, y: height / 2 }, scale, Math.hypot(width, height)),
    // Labels are placed in order of importance, and the most important mark is drawn on top.
    svg("g", {}, marks.map((mark, rank) => draw(mark, rank < MAX_LABELS && placeLabel(mark, taken, width))).reverse()),
  );
}

function collectMarks({ crews, tracks, places }, ownName) {
  const crewMarks = crews.filter((crew) => crew.position).map((crew) => ({
    ...crew.position,
    kind: crew.name === ownName ? "own" : "crew",
    label: crew.name,
    shape: svg("path", crew.heading == null
      ? { d: SHAPES.still }
      : { d: SHAPES.pointing, transform: `rotate(${crew.heading})` }),
  }));
  const trackMarks = tracks.filter((track) => track.latitude != null).map((track) => ({
    ...track,
    kind: `track ${track.status} ${track.affiliation ?? "unknown"}`,
    label: `#${track.track} ${track.type.replace("_", " ")}${track.count > 1 ? ` ×${track.count}` : ""}`,
    shape: [leader(track), symbol(track.affiliation)],
  }));
  const fixed = (point, kind, label) => ({ ...point, kind, label, shape: svg("path", { d: SHAPES[kind] }) });
  return [
    ...crewMarks.filter((mark) => mark.kind === "own"),
    ...crews.flatMap((crew) => crew.survivors).map((point) => fixed(point, "survivor", "survivor")),
    ...trackMarks.reverse(),
    ...crewMarks.filter((mark) => mark.kind !== "own"),
    ...places.map((place) => fixed(place, "place", place.name)),
  ];
}

function leader({ course, speed }) {
  const length = 18 + Math.min(speed ?? 0, 40) * 0.6;
  return course != null && svg("path", { class: "leader", d: `M0 -8V${-length}`, transform: `rotate(${course})` });
}

// Gives each mark its x and y. A minute of latitude is a mile, which is exact enough to draw.
function project(marks, own, width, height, zoom) {
  const [origin] = marks;
  const squeeze = Math.cos((origin.latitude * Math.PI) / 180);
  for (const mark of marks) {
    mark.east = (((mark.longitude - origin.longitude + 540) % 360) - 180) * 60 * squeeze;
    mark.south = (origin.latitude - mark.latitude) * 60;
  }
  const [across, down] = ["east", "south"].map((axis) => {
    const low = marks.reduce((least, mark) => Math.min(least, mark[axis]), 0);
    const high = marks.reduce((most, mark) => Math.max(most, mark[axis]), 0);
    const middle = zoom > 1 && own ? own[axis] : (low + high) / 2;
    return { middle, span: Math.max(high - low, SMALLEST_SPAN_MILES) };
  });
  const scale = zoom * Math.max(Math.min((width - 3 * MARGIN) / across.span, (height - 2 * MARGIN) / down.span), 0.01);
  for (const mark of marks) {
    mark.x = width / 2 + (mark.east - across.middle) * scale;
    mark.y = height / 2 + (mark.south - down.middle) * scale;
  }
  return scale;
}

function rings({ x, y }, scale, reach) {
  const miles = RING_MILES.find((step) => step * scale >= 55) ?? RING_MILES.at(-1);
  const group = svg("g", { class: "rings", transform: `translate(${x} ${y})` });
  for (let degrees = 0; degrees < 360; degrees += 30) {
    group.append(svg("path", { class: "spoke", d: `M0 -16V${-reach}`, transform: `rotate(${degrees})` }));
  }
  for (let ring = 1; ring <= 20 && ring * miles * scale < reach; ring += 1) {
    const radius = ring * miles * scale;
    const distance = `${Number((ring * miles).toFixed(2))} nm`;
    group.append(svg("circle", { r: radius }), svg("text", { x: 4, y: radius - 4 }, distance));
  }
  return group;
}

// A mark covers its symbol, and the line that shows its course.
function footprint({ x, y, course }) {
  const around = (across, down) => ({ left: across - 8, right: across + 8, top: down - 8, bottom: down + 8 });
  const angle = (course * Math.PI) / 180;
  return course == null ? [around(x, y)] : [around(x, y), around(x + 18 * Math.sin(angle), y - 18 * Math.cos(angle))];
}

// The first free spot around the mark. A label that has none is left to the tooltip.
function placeLabel({ x, y, label }, taken, width) {
  const length = label.length * LABEL.characterWidth;
  const spots = [
    [LABEL.gap, 0], [-length / 2, 18], [-LABEL.gap - length, 0], [-length / 2, -18], [LABEL.gap, 15], [LABEL.gap, -15],
  ];
  for (const [dx, dy] of spots) {
    const box = { left: x + dx, right: x + dx + length, top: y + dy - LABEL.height / 2, bottom: y + dy + LABEL.height / 2 };
    const overlaps = (other) => box.left < other.right && other.left < box.right && box.top < other.bottom && other.top < box.bottom;
    if (box.left > 0 && box.right < width && !taken.some(overlaps)) {
      taken.push(box);
      const anchor = dx > 0 ? "start" : dy ? "middle" : "end";
      return { x: { start: dx, middle: 0, end: -LABEL.gap }[anchor], y: dy + 4, "text-anchor": anchor };
    }
  }
  return null;
}

function draw(mark, spot) {
  return svg(
    "g",
    { class: `mark ${mark.kind}`, transform: `translate(${mark.x.toFixed(1)} ${mark.y.toFixed(1)})` },
    svg("title", {}, mark.label),
    mark.shape,
    spot && svg("text", spot, mark.label),
  );
}
