"""Everything that stands on two legs: one rig, with bodies, clothes and gear to put on it."""
