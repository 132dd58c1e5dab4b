"""Schema 3: a project that points at the commits of a repository."""
