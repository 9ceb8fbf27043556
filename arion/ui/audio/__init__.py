"""Sound, all of it synthesised while the game runs. `player.Audio` is the way in."""
