"""Every suite through every system, side by side. Run it as `python -m benchmarks`."""
