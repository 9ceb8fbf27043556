"""Sound, synthesised in play but for adventures' own. `player.Audio` is the way in."""
