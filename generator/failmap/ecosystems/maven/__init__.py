"""Java projects that Maven builds, and their tests."""
