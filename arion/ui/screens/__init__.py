"""Each screen of the game, and the dialogs that lie over them."""
