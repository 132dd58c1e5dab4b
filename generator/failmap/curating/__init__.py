"""Commands that write into an archive folder."""
