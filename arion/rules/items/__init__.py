"""Finding, carrying, wearing, identifying and using things."""
