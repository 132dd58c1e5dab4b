"""The versions of `case.json`. A released one is frozen, so that every record ever published still opens."""
