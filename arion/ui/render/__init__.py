"""The first-person view. The rest of the window needs only `viewport`."""
