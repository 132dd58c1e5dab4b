"""Asking a family's oracle for inputs and for the right results."""
