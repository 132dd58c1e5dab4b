"""Importing the QuixBugs benchmark."""

from failmap.importers.quixbugs.importer import ImportReport, import_quixbugs

__all__ = ["ImportReport", "import_quixbugs"]
