"""Trees of files, from folders or from git: reading them, comparing them, and finding their tests and functions."""
