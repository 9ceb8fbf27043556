"""The party and its members: their making, growth, needs, spells and deaths."""
