"""What heroes and monsters share: derived figures, conditions and wounds."""
