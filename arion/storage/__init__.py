"""Everything that is kept on disk: saves, replays, settings, scores and monster memory."""
