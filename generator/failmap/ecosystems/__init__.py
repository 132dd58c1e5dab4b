"""How the tests of each language are installed, run and read. Nothing here knows of families."""
