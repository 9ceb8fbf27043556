"""The measurements behind `python -m tools.bench`."""
