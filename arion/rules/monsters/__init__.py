"""What monsters do with their turns."""
