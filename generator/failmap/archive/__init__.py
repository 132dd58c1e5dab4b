"""From an archive folder to families."""
