"""The function form: each version defines one function, and the checks are calls of it."""
