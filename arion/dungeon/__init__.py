"""Draws levels from a random stream. `generator.generate` lists the stages."""
