"""The plots: accuracy by layer, and accuracy by confidence."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure


def plot_layers(points: list[dict[str, Any]], file: Path) -> None:
    with _plot("Linear projection of single intents", file) as axes:
        for suite, group in itertools.groupby(points, lambda point: point["suite"]):
            own = list(group)
            axes.plot(
                [point["layer"] for point in own],
                [100 * point["exact"] / point["cases"] for point in own],
                marker="o",
                label=f"{suite} ({own[0]['cases']} cases)",
            )
        axes.set(xlabel="Layer of BERT-base", ylabel="Exact match (%)", ylim=(0, 100))
        axes.set_xticks(sorted({point["layer"] for point in points}))


def plot_reliability(bins: Sequence[Sequence[float]], file: Path) -> None:
    """Each bin is a count, a mean confidence and an accuracy."""
    _, confidences, accuracies = zip(*bins, strict=True)
    with _plot("Forms that are right, by their confidence", file) as axes:
        axes.plot([0, 1], [0, 1], color="grey", linestyle="--", label="Perfect calibration")
        axes.plot(confidences, accuracies, marker="o", label="All suites, with the count of forms")
        for count, *point in bins:
            axes.annotate(
                f"{count:,}", (point[0], point[1]), (4, -12), textcoords="offset points", size=8
            )
        axes.set(xlabel="Confidence", ylabel="Share that is right", xlim=(0, 1.05), ylim=(0, 1.05))


@contextmanager
def _plot(title: str, file: Path) -> Iterator[Axes]:
    figure = Figure(figsize=(6.4, 3.6), dpi=130, tight_layout=True)
    axes = figure.subplots()
    yield axes
    axes.set_title(title, loc="left")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", alpha=0.3)
    axes.legend(frameon=False)
    figure.savefig(file)
