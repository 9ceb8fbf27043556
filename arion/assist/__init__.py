"""Rest, run, explore and travel, and the bot. All see only what the player may know."""
