"""Templates, static files, and the filters that make authors' text safe in them."""
