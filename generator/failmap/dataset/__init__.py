"""Repair tasks and preference pairs, with their splits and metadata."""
