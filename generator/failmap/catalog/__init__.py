"""The proven archive as the site and the dataset see it, without what the public may not see."""
