"""Cargo packages, and their tests."""
