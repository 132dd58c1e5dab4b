"""The dataset's metadata, as Croissant 1.0."""

from typing import Any

from failmap.dataset.columns import KEYS, PARTS
from failmap.dataset.licences import licence_urls
from failmap.dataset.summary import DataFile, DatasetSummary
from failmap.model.archive import slug
from failmap.model.private import MARK

_TERMS = (
    *("citeAs", "column", "equivalentProperty", "extract", "field", "fileProperty", "fileObject", "fileSet", "format"),
    *("includes", "isLiveDataset", "jsonPath", "key", "md5", "parentField", "path", "recordSet", "references", "regex"),
    *("repeated", "replace", "samplingRate", "separator", "source", "subField", "transform"),
)
_CONTEXT = {
    "@language": "en",
    "@vocab": "https://schema.org/",
    "sc": "https://schema.org/",
    "cr": "http://mlcommons.org/croissant/",
    "rai": "http://mlcommons.org/croissant/RAI/",
    "dct": "http://purl.org/dc/terms/",
    "conformsTo": "dct:conformsTo",
    "data": {"@id": "cr:data", "@type": "@json"},
    "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
    "examples": {"@id": "cr:examples", "@type": "@json"},
    **{term: f"cr:{term}" for term in _TERMS},
}


def croissant(summary: DatasetSummary, served_at: str | None = None) -> dict[str, Any]:
    """The content of `croissant.json`.

    Args:
        summary: The dataset.
        served_at: The URL of the folder that this file is published in. `mlcroissant` cannot follow a relative address
            from a remote file. Without a URL the addresses are relative, as a local copy needs.
    """
    settings = summary.settings
    home = settings.base_url and f"{settings.base_url}dataset/"
    sentences = [settings.description or f"{settings.title}.", *summary.parts.values(), summary.canary]
    return {
        "@context": _CONTEXT,
        "@type": "sc:Dataset",
        "conformsTo": "http://mlcommons.org/croissant/1.0",
        "name": slug(settings.title),
        "description": " ".join([MARK] * summary.members + sentences),
        "creator": {"@type": "sc:Organization", "name": settings.title},
        **({"datePublished": summary.published} if summary.published else {}),
        "license": licence_urls(summary.licenses, home or "README.md"),
        "url": home or settings.repository or "README.md",
        "distribution": [_file_object(file, served_at) for file in summary.loadable],
        "recordSet": [_record_set(file, summary.columns[file.part]) for file in summary.loadable],
    }


def _file_object(file: DataFile, served_at: str | None) -> dict[str, Any]:
    return {
        "@type": "cr:FileObject",
        "@id": file.path,
        "name": file.path,
        # `mlcroissant` keeps a download for as long as its URL is the same, and would then refuse it for its hash.
        "contentUrl": f"{served_at}{file.path}?v={file.sha256[:12]}" if served_at else file.path,
        "contentSize": f"{file.size} B",
        "encodingFormat": "application/jsonlines",
        "sha256": file.sha256,
    }


def _record_set(file: DataFile, columns: dict[str, str]) -> dict[str, Any]:
    name = f"{file.part}-{file.split}"
    fields = [
        {
            "@type": "cr:Field",
            "@id": f"{name}/{column}",
            "name": column,
            "description": meaning,
            "dataType": "sc:Text",
            "source": {"fileObject": {"@id": file.path}, "extract": {"column": column}},
        }
        for column, meaning in columns.items()
    ]
    key = [{"@id": f"{name}/{column}"} for column in KEYS[file.part]]
    return {
        "@type": "cr:RecordSet",
        "@id": name,
        "name": name,
        "description": PARTS[file.part],
        "key": key if key[1:] else key[0],
        "field": fields,
    }
