"""The site's `dataset/` folder."""

from collections.abc import Iterator, Mapping

from failmap.catalog.views import Catalog
from failmap.dataset.download import zipped
from failmap.dataset.files import Dataset
from failmap.model.archive import SPLITS
from failmap.output.unit import File, Unit
from failmap.site.theme.loader import Theme

DOWNLOAD = "dataset.zip"


def dataset_units(theme: Theme, catalog: Catalog, positions: Mapping[str, float]) -> Iterator[Unit]:
    """Yield the files, one download of them all, and the page."""
    dataset, path = Dataset(catalog, positions), "dataset/index.html"
    base_url = catalog.site.settings.base_url

    def page() -> Iterator[File]:
        summary = dataset.summary()
        about = {"title": "Dataset", "description": " ".join(summary.parts.values()), "path": path}
        facts = {"summary": summary, "parts": summary.parts, "columns": summary.columns, "splits": SPLITS}
        yield path, theme.render("dataset.html", site=catalog.site, download=DOWNLOAD, **about, **facts).encode()

    yield from dataset.units("dataset/", served_at=base_url and f"{base_url}dataset/")
    yield Unit(DOWNLOAD, dataset.fingerprints, lambda: [(f"dataset/{DOWNLOAD}", zipped(dataset.files("dataset/")))])
    yield Unit(path, dataset.fingerprints, page)
