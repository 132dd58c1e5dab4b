"""From evidence to published files."""
