"""The layout of a project's bundle in schema 2."""

WHOLE_TREES = "trees"  # the bundle's folder of versions that are already laid over common/, and so ready to run
