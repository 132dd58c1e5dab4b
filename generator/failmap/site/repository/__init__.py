"""The map of a repository: where its bugs were, when they were fixed, and how long they lived."""
