"""Making families from other sources: a git history, or the QuixBugs benchmark."""
