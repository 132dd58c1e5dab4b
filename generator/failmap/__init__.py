"""Failure Map: a static site generator for archives of executable bug cases.

Each command is a function here, and raises `FailmapError` where the command would exit with 1 and no result.
`__init__.pyi` lists them, with their results. Each is imported on first use, so that a quick command starts quickly.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
