"""An evaluation as one HTML page, which needs no network and runs no script."""

from proword.evaluate.report.page import check_target, render_report, write_report

__all__ = ["check_target", "render_report", "write_report"]
