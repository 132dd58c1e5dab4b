"""The standalone form: each version is a whole program with its own checks."""
