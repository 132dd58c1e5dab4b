"""Running one job at a time in a scratch folder, limited and confined."""
