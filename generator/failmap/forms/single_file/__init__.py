"""What the function form and the standalone form share: each version is one Python file."""
