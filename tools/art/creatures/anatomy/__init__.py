"""Parts that many creatures share."""
