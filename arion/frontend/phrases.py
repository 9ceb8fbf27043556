"""What both front ends say in the same words."""

RELOADED = "The map and data have been reloaded."
NO_MESSAGES = "Nothing has happened yet."
NO_SCORES = "No hero has yet won, or died for good."
NO_WARES = "The shelves are bare."
