"""Adapts the parser to one grammar, and to the messages of its users."""

from proword.fit.files import fit_files
from proword.fit.fitting import DEFAULT_SAMPLES, QUICK_SAMPLES, Fit, fit
from proword.fit.logs import read_logs

__all__ = ["DEFAULT_SAMPLES", "QUICK_SAMPLES", "Fit", "fit", "fit_files", "read_logs"]
