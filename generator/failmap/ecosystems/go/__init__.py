"""Go modules, and their tests."""
