"""Importing the QuixBugs benchmark."""
