"""What the houses of a town offer besides trade."""
