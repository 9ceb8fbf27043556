"""What the player is told: views, pages and descriptions, from knowledge alone."""
