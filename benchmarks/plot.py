"""The plot of accuracy by layer."""

from __future__ import annotations

import itertools
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure


def plot_layers(points: list[dict[str, Any]], file: Path) -> None:
    figure = Figure(figsize=(6.4, 3.6), dpi=130, tight_layout=True)
    axes = figure.subplots()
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
    axes.set_title("Linear projection of single intents", loc="left")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", alpha=0.3)
    axes.legend(frameon=False)
    figure.savefig(file)
