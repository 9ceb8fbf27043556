"""Everything that is kept on disk: saves, settings, scores and monster memory."""
