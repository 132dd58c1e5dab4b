"""`failmap serve`."""
