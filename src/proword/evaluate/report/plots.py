"""The report's plots, as inline SVG."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element

from proword.evaluate.intents import Confusion
from proword.evaluate.report.markup import tag

MAX_MATRIX_INTENTS = 20

_LEFT, _TOP, _WIDTH, _HEIGHT, _MARGIN = 52, 14, 380, 200, 44
_CELL, _LETTER, _LONGEST_LABEL = 30, 7, 24
_NO_FORM = "(no form)"


def bar(share: float) -> Element:
    rectangles = [("rect.track", 120.0), ("rect.mark", 120.0 * share)]
    marks = (tag(name, width=width, height=8, rx=4) for name, width in rectangles)
    return tag("svg.bar", *marks, viewBox="0 0 120 8", aria_hidden="true")


def reliability_plot(bins: Sequence[tuple[int, float, float]]) -> Element:
    """`bins` hold a count of forms, their mean confidence and their accuracy."""
    ticks = {step / 4: f"{step / 4:.0%}" for step in range(5)}
    most = max(count for count, _, _ in bins)
    dots = [
        tag(
            "circle.mark",
            tag("title", f"{count} forms: {confidence:.0%} sure, {accuracy:.0%} right"),
            cx=_x(confidence),
            cy=_y(accuracy),
            r=3 + 9 * math.sqrt(count / most),
        )
        for count, confidence, accuracy in bins
    ]
    diagonal = tag("line.ideal", x1=_x(0), y1=_y(0), x2=_x(1), y2=_y(1))
    return _chart("Confidence", ticks, "Forms that were right", ticks, [diagonal, *dots])


def latency_plot(milliseconds: Sequence[float]) -> Element:
    """A histogram on a logarithmic axis, so that one slow message does not flatten the rest."""
    powers = [math.log10(max(each, 0.001)) for each in milliseconds]
    low, high = math.floor(min(powers)), math.floor(max(powers)) + 1
    bins = 24
    counts = Counter(int((power - low) / (high - low) * bins) for power in powers)
    top = 4 * math.ceil(max(counts.values()) / 4)
    bars = [
        tag(
            "rect.mark",
            tag("title", f"{count} messages"),
            x=_x(index / bins) + 1,
            y=_y(count / top),
            width=_WIDTH / bins - 2,
            height=_HEIGHT * count / top,
        )
        for index, count in sorted(counts.items())
    ]
    across = {(power - low) / (high - low): f"{10**power:g}" for power in range(low, high + 1)}
    upward = {step / 4: str(top * step // 4) for step in range(5)}
    return _chart("Milliseconds", across, "Messages", upward, bars)


def confusion_matrix(confusions: Sequence[Confusion]) -> Element:
    """Mistakes only, among the intents that have most of them."""
    involved: Counter[str | None] = Counter()
    for expected, given, forms in confusions:
        involved.update(dict.fromkeys((expected, given), forms))
    del involved[None]
    names = [*(name for name, _ in involved.most_common(MAX_MATRIX_INTENTS)), None]
    labels = [_shortened(name or _NO_FORM) for name in names]
    reach = _LETTER * max(map(len, labels))
    left, top, side = reach + 34, int(0.72 * reach) + 44, _CELL * len(names)
    marks = [
        tag("text.axis", "Given", x=left + side // 2, y=14, text_anchor="middle"),
        _upright("Expected", top + side // 2),
    ]
    for index, label in enumerate(labels):
        middle = _CELL * index + _CELL // 2
        slant = f"translate({left + middle} {top - 8}) rotate(-45)"
        marks.append(tag("text", label, x=left - 8, y=top + middle + 4, text_anchor="end"))
        marks.append(tag("text", label, transform=slant))
    by_pair = {confusion[:2]: confusion for confusion in confusions}
    most = max(confusion.forms for confusion in confusions)
    for row, expected in enumerate(names):
        for column, given in enumerate(names):
            x, y = left + _CELL * column, top + _CELL * row
            marks += _cell(x, y, by_pair.get((expected, given)), most)
    width = left + side + int(0.72 * reach)
    return _figure("Confusion matrix", width, top + side + 2, marks)


def _cell(x: int, y: int, confusion: Confusion | None, most: int) -> list[Element]:
    box = {"x": x + 1, "y": y + 1, "width": _CELL - 2, "height": _CELL - 2, "rx": 4}
    if confusion is None:
        return [tag("rect.track", **box)]
    shade = tag("rect.fault", fill_opacity=0.2 + 0.5 * confusion.forms / most, **box)
    middle = {"x": x + _CELL // 2, "y": y + _CELL // 2 + 4, "text_anchor": "middle"}
    count = tag("text.count", str(confusion.forms), **middle)
    return [tag("g", tag("title", confusion.description), shade, count)]


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_LABEL else f"{name[: _LONGEST_LABEL - 1]}…"


def _x(share: float) -> float:
    return float(_LEFT + _WIDTH * share)


def _y(share: float) -> float:
    return float(_TOP + _HEIGHT * (1 - share))


def _chart(
    across: str,
    across_ticks: Mapping[float, str],
    upward: str,
    upward_ticks: Mapping[float, str],
    marks: Sequence[Element],
) -> Element:
    axes = [
        tag("text.axis", across, x=_x(0.5), y=_y(0) + 38, text_anchor="middle"),
        _upright(upward, int(_y(0.5))),
    ]
    for share, label in across_ticks.items():
        axes.append(tag("text", label, x=_x(share), y=_y(0) + 20, text_anchor="middle"))
    for share, label in upward_ticks.items():
        axes.append(tag("line.grid", x1=_x(0), y1=_y(share), x2=_x(1), y2=_y(share)))
        axes.append(tag("text", label, x=_x(0) - 6, y=_y(share) + 4, text_anchor="end"))
    size = _LEFT + _WIDTH + _MARGIN // 2, _TOP + _HEIGHT + _MARGIN
    return _figure(f"{upward} by {across.lower()}", *size, [*axes, *marks])


def _upright(label: str, y: int) -> Element:
    return tag("text.axis", label, transform=f"translate(11 {y}) rotate(-90)", text_anchor="middle")


def _figure(label: str, width: int, height: int, marks: Sequence[Element]) -> Element:
    box = f"0 0 {width} {height}"
    return tag("svg.plot", *marks, viewBox=box, width=width, role="img", aria_label=label)
