"""What the party sees, hears and remembers, and what it calls things."""
