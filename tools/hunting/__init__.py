"""The measures that `tools.hunt` takes."""
