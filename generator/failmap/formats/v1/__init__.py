"""Schema 1, which is frozen: its record, and the text of its programs."""
