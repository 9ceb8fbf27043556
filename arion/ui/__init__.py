"""The window: the only importer of pygame."""
