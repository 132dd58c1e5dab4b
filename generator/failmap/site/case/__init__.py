"""The page and the bundle of one case."""
