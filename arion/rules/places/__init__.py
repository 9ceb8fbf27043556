"""Areas and their levels: what is built there, what lies there, and the time of day."""
