"""Importing fixes from a git repository as project families."""
