"""A project whose versions are commits of a repository. Its family holds no copy of the trees."""
