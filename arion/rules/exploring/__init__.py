"""Getting about a level, and all that stands in the way."""
