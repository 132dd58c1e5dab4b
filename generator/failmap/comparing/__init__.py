"""`diff`: what changed in the evidence between two published sites."""
