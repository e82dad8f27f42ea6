"""Adapts the parser to one grammar."""

from proword.fit.fitting import DEFAULT_SAMPLES, QUICK_SAMPLES, Fit, fit

__all__ = ["DEFAULT_SAMPLES", "QUICK_SAMPLES", "Fit", "fit"]
