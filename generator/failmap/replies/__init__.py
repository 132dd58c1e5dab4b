"""Finding the code in a model's reply."""
