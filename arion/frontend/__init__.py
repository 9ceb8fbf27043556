"""What the window and the plain lines have in common."""
