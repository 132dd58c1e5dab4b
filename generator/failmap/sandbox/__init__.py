"""Running jobs in confinement, here or on a cluster, and caching their outcomes."""
