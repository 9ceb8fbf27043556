"""Builds a download that needs no Python: see docs/download.md."""
