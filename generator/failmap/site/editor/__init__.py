"""What the in-browser editor needs to run a reader's fix."""
