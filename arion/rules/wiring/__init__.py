"""Sources, logic and actions, and the signals that pass between them."""
