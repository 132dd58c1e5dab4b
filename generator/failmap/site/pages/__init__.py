"""The pages and indexes that lead to cases."""
