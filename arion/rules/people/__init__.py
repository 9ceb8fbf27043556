"""Talk, and the errands that come of it."""
