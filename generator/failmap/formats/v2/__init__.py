"""Schema 2: further attempts, links, projects, and the notice of a retired case."""
